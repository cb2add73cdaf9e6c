import { useQuery } from '@tanstack/react-query';
import type { Plan } from '#contract/plans/shapes.ts';
import { usePlanCalls } from '../calls.ts';

/** Other people's votes, by option. A small poll already has them all, and nothing is read for it. */
export function useVotes(plan: Plan) {
  const isComplete = plan.state !== 'polling' || plan.voters.length >= plan.replies.answered - Number(plan.hasVoted);
  const { data } = useQuery({ ...usePlanCalls(plan).read({ grid: 'all' }), enabled: !isComplete });
  const { voters, options } = (!isComplete && data) || plan;
  function votesOf(participantId: string) {
    const row = voters.findIndex(({ id }) => id === participantId);
    return Object.fromEntries(options.map(({ id, votes }) => [id, votes[row] ?? null]));
  }
  return { votesOf };
}
