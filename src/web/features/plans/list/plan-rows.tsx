import clsx from 'clsx';
import { CircleAlert } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { PlanOccurrence, PlanSummary } from '#contract/plans/shapes.ts';
import { titleBeside } from '#core/plans/covers/emoji.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useNow } from '#web/lib/use-now.ts';
import { Badge } from '#web/ui/badge.tsx';
import { Emoji, PlanThumb } from '#web/ui/cover.tsx';
import { Folded } from '#web/ui/folded.tsx';
import { Section } from '#web/ui/section.tsx';
import { DateTile } from '../covers/date-tile.tsx';
import { pathOfPlan } from '../queries.ts';
import { dateAskedOf, seesAnswers } from '../standing.ts';
import { daysOf, describeWhen, occurrenceOf } from '../when.ts';
import { GoingFaces } from './going-faces.tsx';

const SHOWN_AT_FIRST = 6;

/** The faces of those who are going, unless there is something to say first: that I may not be, or that nobody is. */
function Ending({ plan, occurrence }: { plan: PlanSummary; occurrence?: PlanOccurrence }) {
  const { t } = useTranslation();
  if (plan.state === 'cancelled') return <Badge>{t('events.cancelled')}</Badge>;
  if (!occurrence) return null;
  const { myStatus } = occurrence;
  if (myStatus !== 'accepted' && myStatus !== 'invited') return <Badge>{t(`events.standings.${myStatus}`)}</Badge>;
  return (
    <>
      <GoingFaces plan={plan} size="tiny" />
      <span className="sr-only">{t('events.going', { count: plan.going.total })}</span>
    </>
  );
}

interface PlanRowProps {
  plan: PlanSummary;
  /** Leads with the date, in place of the cover. */
  isDated?: boolean;
}

/** A series shows its next date. Unless it leads with that date, one that waits for my answer comes first. */
function PlanRow({ plan, isDated }: PlanRowProps) {
  const { t } = useTranslation();
  const formats = useFormats();
  const now = useNow();
  const asked = isDated ? undefined : dateAskedOf(plan, now);
  const occurrence = asked ?? occurrenceOf(plan, now);
  const when = occurrence && describeWhen(occurrence, plan.timeZone, formats, 'short');
  const day = isDated && occurrence && daysOf(occurrence, plan.timeZone, formats).first;
  const { asked: total, answered } = plan.replies;
  return (
    <li>
      <Link href={pathOfPlan(plan.id, asked?.date)} className="flex items-center gap-3 rounded-md py-2 hoverable">
        {day ? <DateTile day={day} /> : <PlanThumb look={plan} />}
        <span className="min-w-0 grow text-sm text-subtle">
          <span
            className={clsx(
              'wrap-anywhere line-clamp-2 font-semibold text-base/5.5 text-foreground',
              plan.state === 'cancelled' && 'line-through',
            )}
          >
            {day && <Emoji className="mr-1.5">{plan.emoji}</Emoji>}
            <bdi>{titleBeside(plan)}</bdi>
          </span>{' '}
          <span className="block first-letter:uppercase">
            {when ? (
              <>
                {when.day} · <span className="inline-block">{when.time}</span>
              </>
            ) : seesAnswers(plan) ? (
              t('events.replies', { count: answered, total })
            ) : (
              t('events.asked_by', { name: plan.hostName })
            )}
          </span>
          {plan.occurrences.some((one) => one.hasClash) && (
            <span className="flex items-center gap-1 font-semibold text-foreground">
              <CircleAlert className="size-4 shrink-0 text-danger" />
              {t('events.clash_short')}
            </span>
          )}
        </span>
        {/* The faces are those of the next date. */}
        {!asked && <Ending plan={plan} occurrence={occurrence} />}
      </Link>
    </li>
  );
}

export function PlanList({ plans, isDated }: { plans: PlanSummary[]; isDated?: boolean }) {
  return (
    <Folded items={plans} limit={SHOWN_AT_FIRST}>
      {(shown) => (
        <ul className="-my-2 empty:hidden">
          {shown.map((plan) => (
            <PlanRow key={plan.id} plan={plan} isDated={isDated} />
          ))}
        </ul>
      )}
    </Folded>
  );
}

/** A section of plans, which is left out if there are none. */
export function PlanRows({ title, plans }: { title: string; plans: PlanSummary[] }) {
  if (plans.length === 0) return null;
  return (
    <Section title={title}>
      <PlanList plans={plans} />
    </Section>
  );
}
