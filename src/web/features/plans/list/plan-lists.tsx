import { useQuery } from '@tanstack/react-query';
import { PartyPopper } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { PlanSummary } from '#contract/plans/shapes.ts';
import { instantsOf } from '#core/time/calendar-page.ts';
import { addDays } from '#core/time/plain-date.ts';
import { FindTimeLink } from '#web/features/finder/find-time-link.tsx';
import { toRange } from '#web/lib/api/instants.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useNow, useToday } from '#web/lib/use-now.ts';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { Section } from '#web/ui/section.tsx';
import { plansBetween, plansQuery } from '../queries.ts';
import { isToCome, needsMyAnswer, soonestFirst } from '../standing.ts';
import { PlanRows } from './plan-rows.tsx';

const PAST_DAYS = 180;

function PastPlans({ current }: { current: PlanSummary[] }) {
  const { t } = useTranslation();
  const { zone } = useFormats();
  const [now, today] = [useNow(), useToday()];
  const range = toRange(instantsOf(zone, { first: addDays(today, -PAST_DAYS), last: today }));
  const query = useQuery(plansBetween(range));
  const isPast = ({ id }: PlanSummary) => !current.some((plan) => plan.id === id);
  const list = (
    <Loaded query={query} placeholder={null}>
      {(plans) => <PlanRows title={t('events.past')} plans={soonestFirst(plans.filter(isPast), now).reverse()} />}
    </Loaded>
  );
  // A failure is shown under the list's title, so that the reader knows which list is missing.
  return query.isLoadingError ? <Section title={t('events.past')}>{list}</Section> : list;
}

function Lists({ plans }: { plans: PlanSummary[] }) {
  const { t } = useTranslation();
  const now = useNow();
  const current = soonestFirst(plans, now).filter((plan) => plan.state === 'polling' || isToCome(plan, now));
  const answered = current.filter((plan) => !needsMyAnswer(plan, now));
  return (
    <>
      {current.length === 0 && (
        <Section>
          <EmptyState icon={PartyPopper} title={t('events.none')} hint={t('events.none_hint')}>
            <FindTimeLink />
          </EmptyState>
        </Section>
      )}
      <PlanRows title={t('events.needs_answer')} plans={current.filter((plan) => needsMyAnswer(plan, now))} />
      <PlanRows title={t('events.upcoming')} plans={answered.filter(({ state }) => state !== 'polling')} />
      <PlanRows title={t('events.polls')} plans={answered.filter(({ state }) => state === 'polling')} />
      <PastPlans current={current} />
    </>
  );
}

export function PlanLists() {
  return <Loaded query={useQuery(plansQuery)}>{(plans) => <Lists plans={plans} />}</Loaded>;
}
