import { PlanView } from '#web/features/plans/detail/plan-view.tsx';
import { WithPlan } from '#web/features/plans/detail/with-plan.tsx';
import { JustAsked } from '#web/features/plans/polls/asking/just-asked.tsx';
import { useDateParam } from '#web/lib/use-search-param.ts';

export default function PlanPage() {
  const date = useDateParam('date');
  return (
    <WithPlan date={date}>
      {(plan) => (
        <>
          <PlanView key={plan.id} plan={plan} date={date} />
          <JustAsked plan={plan} />
        </>
      )}
    </WithPlan>
  );
}
