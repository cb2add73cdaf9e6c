import { useQuery } from '@tanstack/react-query';
import type { Plan } from '#contract/plans/shapes.ts';
import { usePlanCalls } from '../calls.ts';

export const otherVoterCountOf = ({ replies, hasVoted }: Plan) => replies.answered - Number(hasVoted);

/** The other voters, and their votes. A crowd's are read only while `isWanted`, and until they come these are the first few. */
export function useVoters(plan: Plan, isWanted = true) {
  const needsAll = isWanted && plan.state === 'polling' && plan.voters.length < otherVoterCountOf(plan);
  const all = useQuery({ ...usePlanCalls(plan).read({ grid: 'all' }), enabled: needsAll });
  const { voters, options } = (needsAll && all.data) || plan;
  // The two replies may have been read at different moments, so their options are matched by id.
  const columns = new Map(options.map(({ id, votes }) => [id, votes]));
  return {
    voters,
    voteOf: (row: number, optionId: string) => columns.get(optionId)?.[row] ?? null,
    isLoading: needsAll && all.isPending,
    error: needsAll ? all.error : null,
  };
}
