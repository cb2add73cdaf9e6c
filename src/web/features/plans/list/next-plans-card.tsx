import { useTranslation } from 'react-i18next';
import type { PlanSummary } from '#contract/plans/shapes.ts';
import { useNow } from '#web/lib/use-now.ts';
import { isToCome, needsMyAnswer, soonestFirst } from '../standing.ts';
import { PlanRows } from './plan-rows.tsx';

const MOST_SHOWN = 3;

export function NextPlansCard({ plans }: { plans: PlanSummary[] }) {
  const { t } = useTranslation();
  const now = useNow();
  const sorted = soonestFirst(plans, now);
  const waiting = sorted.filter((plan) => needsMyAnswer(plan, now));
  const next = sorted.filter(
    (plan) =>
      plan.state === 'confirmed' && plan.myStatus !== 'declined' && isToCome(plan, now) && !waiting.includes(plan),
  );
  return (
    <>
      <PlanRows title={t('events.needs_answer')} plans={waiting} />
      <PlanRows title={t('events.next')} plans={next.slice(0, MOST_SHOWN)} />
    </>
  );
}
