import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { PlanSummary } from '#contract/plans/shapes.ts';
import { instantsOf } from '#core/time/calendar-page.ts';
import { addDays } from '#core/time/plain-date.ts';
import { toRange } from '#web/lib/api/instants.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useNow, useToday } from '#web/lib/use-now.ts';
import { Loaded } from '#web/ui/loaded.tsx';
import { Columns } from '#web/ui/page.tsx';
import { Section } from '#web/ui/section.tsx';
import { plansBetween, plansQuery } from '../queries.ts';
import { dateAskedOf, isToCome, needsMyAnswer, soonestFirst } from '../standing.ts';
import { occurrenceOf } from '../when.ts';
import { FeedRow } from './feed-row.tsx';
import { NextPlan } from './next-plan.tsx';
import { NoPlans } from './no-plans.tsx';
import { PlanList, PlanRows } from './plan-rows.tsx';

const PAST_DAYS = 180;
const MOST_CARDS = 2;

/** A poll that is called off never gets a date. It stays listed until its last option has passed, and is then past. */
const isPoll = ({ occurrences }: PlanSummary) => occurrences.length === 0;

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

/** The first plans that I am going to are cards, and the rest are rows. */
function Upcoming({ plans }: { plans: PlanSummary[] }) {
  const { t } = useTranslation();
  const now = useNow();
  const isSure = (plan: PlanSummary) => plan.state === 'confirmed' && occurrenceOf(plan, now)?.myStatus === 'accepted';
  const cards = plans.filter(isSure).slice(0, MOST_CARDS);
  return (
    <Section title={t('events.upcoming')}>
      <div className="grid grid-cols-[repeat(auto-fit,minmax(min(17rem,100%),1fr))] gap-3 empty:hidden">
        {cards.map((plan) => (
          <NextPlan key={plan.id} plan={plan} />
        ))}
      </div>
      <PlanList plans={plans.filter((plan) => !cards.includes(plan))} isDated />
    </Section>
  );
}

function Lists({ plans }: { plans: PlanSummary[] }) {
  const { t } = useTranslation();
  const now = useNow();
  const current = soonestFirst(plans, now).filter((plan) => isPoll(plan) || isToCome(plan, now));
  // A series that waits for my answer on one date is still upcoming on the others.
  const answered = current.filter((plan) => !needsMyAnswer(plan, now) || dateAskedOf(plan, now));
  const upcoming = answered.filter((plan) => !isPoll(plan));
  const calledOff = answered.filter((plan) => isPoll(plan) && plan.state === 'cancelled');
  const aside = (
    <>
      <PlanRows title={t('events.polls')} plans={answered.filter(({ state }) => state === 'polling')} />
      <PlanRows title={t('events.called_off_polls')} plans={calledOff} />
      <PastPlans current={current} />
      <FeedRow />
    </>
  );
  return (
    <Columns aside={aside}>
      {current.length === 0 && <NoPlans />}
      <PlanRows title={t('events.needs_answer')} plans={current.filter((plan) => needsMyAnswer(plan, now))} />
      {upcoming.length > 0 && <Upcoming plans={upcoming} />}
    </Columns>
  );
}

export function PlanLists() {
  return <Loaded query={useQuery(plansQuery)}>{(plans) => <Lists plans={plans} />}</Loaded>;
}
