import type { Plan } from '#contract/plans/shapes.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { showPlan } from './queries.ts';

interface Options {
  failure?: string | false;
  onSuccess?: (plan: Plan) => void;
}

/** A write that replies with the plan as it now is. */
export function usePlanAction<Input = void>(
  run: (input: Input) => Promise<Plan>,
  { failure, onSuccess }: Options = {},
) {
  return useAction({
    run,
    failure,
    onSuccess(plan) {
      showPlan(plan);
      onSuccess?.(plan);
    },
  });
}
