import { useId } from 'react';
import { useTranslation } from 'react-i18next';
import type { PlanSummary } from '#contract/plans/shapes.ts';
import { titleBeside } from '#core/plans/covers/emoji.ts';
import type { Instant } from '#core/time/instant.ts';
import { pathOfPlan } from '#web/features/plans/queries.ts';
import { dateAskedOf, isToCome, needsMyAnswer, seesAnswers, soonestFirst } from '#web/features/plans/standing.ts';
import { daysOf, occurrenceOf } from '#web/features/plans/when.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useNow } from '#web/lib/use-now.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { PlanThumb } from '#web/ui/cover.tsx';
import { Row } from '#web/ui/row.tsx';
import { Rows } from '#web/ui/rows.tsx';

/** More rows would push the grid off a phone's first screen. The other invitations are counted among the chores. */
const MOST_ROWS = 2;

/** Picks what Home shows of my plans. Votes on a place, and then the polls that I host, fill the rows that invitations leave. */
export function sortOutPlans(plans: PlanSummary[], now: Instant) {
  const sorted = soonestFirst(plans, now);
  const waiting = sorted.filter((plan) => needsMyAnswer(plan, now));
  const voting = sorted.filter((plan) => plan.awaitsMyPlaceVote);
  const asked = sorted.filter((plan) => plan.state === 'polling' && plan.isHost);
  const isMine = (plan: PlanSummary) => ['accepted', 'maybe'].includes(occurrenceOf(plan, now)?.myStatus ?? '');
  return {
    next: sorted.find((plan) => plan.state === 'confirmed' && isToCome(plan, now) && isMine(plan)),
    open: [...new Set([...waiting, ...voting, ...asked])].slice(0, MOST_ROWS),
    moreWaiting: Math.max(waiting.length - MOST_ROWS, 0),
  };
}

function OpenPlanRow({ plan, isFirst }: { plan: PlanSummary; isFirst: boolean }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const titleId = useId();
  const now = useNow();
  const asked = dateAskedOf(plan, now);
  const occurrence = asked ?? occurrenceOf(plan, now);
  const path = pathOfPlan(plan.id, asked?.date);
  const day = occurrence && daysOf(occurrence, plan.timeZone, formats).first;
  const isUnanswered = needsMyAnswer(plan, now);
  const isVoteDue = plan.awaitsMyPlaceVote && !isUnanswered;
  const detail = day
    ? t('home.invited_by', {
        name: plan.hostName,
        date: `${formats.date(day, 'weekday')} ${formats.date(day, 'dayMonth')}`,
      })
    : seesAnswers(plan)
      ? t('home.answered', { count: plan.replies.answered, total: plan.replies.asked })
      : t('events.asked_by', { name: plan.hostName });
  return (
    <Row
      leading={<PlanThumb look={plan} />}
      title={
        <bdi id={titleId} className="wrap-anywhere line-clamp-2">
          {titleBeside(plan)}
        </bdi>
      }
      detail={isVoteDue ? t('home.where') : detail}
      href={path}
    >
      {(isUnanswered || isVoteDue) && (
        <ButtonLink href={path} variant={isFirst ? 'primary' : 'secondary'} describedBy={titleId}>
          {t(isVoteDue ? 'home.vote' : 'home.answer')}
        </ButtonLink>
      )}
    </Row>
  );
}

/** The plans and polls that wait for answers. */
export function OpenPlans({ plans }: { plans: PlanSummary[] }) {
  const { t } = useTranslation();
  return (
    <Rows label={t('home.waiting')}>
      {plans.map((plan, index) => (
        <OpenPlanRow key={plan.id} plan={plan} isFirst={index === 0} />
      ))}
    </Rows>
  );
}
