import type { Plan } from '#contract/plans/shapes.ts';
import { lazyPart } from '#web/lib/lazy-part.tsx';
import { useNow } from '#web/lib/use-now.ts';
import { Skeleton } from '#web/ui/loading.tsx';
import { isOver } from '../standing.ts';

const OpenPlacePoll = lazyPart(() => import('./place-poll.tsx'), {
  texts: ['chat-questions'],
  fallback: <Skeleton className="h-48" />,
});

/** The poll on a plan's place, if there is one. Most plans have none, so its code loads only then. */
export function PlacePoll({ plan, isReadOnly }: { plan: Plan; isReadOnly?: boolean }) {
  if (isOver(plan, useNow()) || !plan.placePoll) return null;
  return <OpenPlacePoll plan={plan} poll={plan.placePoll} isReadOnly={isReadOnly} />;
}
