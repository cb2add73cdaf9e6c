import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { Plan, PlanOccurrence } from '#contract/plans/shapes.ts';
import { instanceQuery } from '#web/features/accounts/instance.ts';
import { urlOf } from '#web/lib/api/client.ts';
import { useNow } from '#web/lib/use-now.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { BackLink } from '#web/ui/icon-button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Columns, Page } from '#web/ui/page.tsx';
import { Section } from '#web/ui/section.tsx';
import { AddToCalendar } from '../add-to-calendar.tsx';
import { BringSection } from '../bring-section.tsx';
import { GuestLinkSection } from '../guest-link-section.tsx';
import { MyAnswer } from '../my-answer.tsx';
import { PlanFacts } from '../plan-facts.tsx';
import { PollPanel } from '../polls/poll-panel.tsx';
import { pathOfPlan } from '../queries.ts';
import { isAhead } from '../when.ts';
import { DateActions } from './date-actions.tsx';
import { DatesSection } from './dates-section.tsx';
import { ParticipantsSection } from './participants-section.tsx';
import { PlanActions, PlanEndings } from './plan-actions.tsx';
import { ClashNotice, ClockShiftNotice } from './plan-notices.tsx';

function Overview({ plan, chosen }: { plan: Plan; chosen?: PlanOccurrence }) {
  const { t } = useTranslation();
  const now = useNow();
  const isOpen = plan.state === 'confirmed' && (!chosen || isAhead(chosen, now));
  if (plan.occurrences.length === 0 && !plan.location && !plan.description) return null;
  return (
    <Section>
      {chosen && (
        <Notice
          tone={chosen.isSkipped ? 'warning' : 'info'}
          action={<ButtonLink href={pathOfPlan(plan.id)}>{t('series.whole')}</ButtonLink>}
        >
          {t(chosen.isSkipped ? 'series.is_skipped' : 'series.one_date')}
        </Notice>
      )}
      <PlanFacts plan={plan} date={chosen?.date} />
      {isOpen && !chosen?.isSkipped && <MyAnswer plan={plan} date={chosen?.date} />}
      {isOpen && chosen && plan.isHost && <DateActions plan={plan} occurrence={chosen} />}
    </Section>
  );
}

export function PlanView({ plan, date }: { plan: Plan; date?: string }) {
  const { t } = useTranslation();
  const hasGuestLinks = useQuery(instanceQuery).data?.hasGuestLinks;
  const chosen = plan.isRecurring ? plan.occurrences.find((one) => one.date === date) : undefined;
  const isOn = plan.state !== 'cancelled';
  const icsUrl = urlOf('/api/events/:id/calendar.ics', { params: { id: plan.id } });
  const aside = (
    <>
      {isOn && plan.isHost && hasGuestLinks && <GuestLinkSection plan={plan} />}
      <ParticipantsSection plan={plan} date={date} />
      <PlanEndings plan={plan} />
    </>
  );
  return (
    <Page
      title={plan.title}
      subtitle={plan.isHost ? t('events.hosted_by_me') : t('events.hosted_by', { name: plan.hostName })}
      leading={<BackLink label={t('events.all')} href="/events" />}
      action={<PlanActions plan={plan} />}
    >
      {isOn ? (
        <>
          <ClashNotice plan={plan} />
          <ClockShiftNotice plan={plan} />
        </>
      ) : (
        <Notice tone="warning">{t('events.cancelled_hint')}</Notice>
      )}
      <Columns aside={aside}>
        <Overview plan={plan} chosen={chosen} />
        {plan.state === 'polling' && <PollPanel plan={plan} />}
        {isOn && plan.isRecurring && <DatesSection plan={plan} date={chosen?.date} />}
        <AddToCalendar plan={plan} icsUrl={icsUrl} date={chosen?.date} />
        {isOn && <BringSection plan={plan} />}
      </Columns>
    </Page>
  );
}
