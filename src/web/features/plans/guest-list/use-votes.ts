import type { Plan } from '#contract/plans/shapes.ts';
import { useVoters } from '../polls/use-voters.ts';

/** Other people's votes, by option. */
export function useVotes(plan: Plan) {
  const { voters, voteOf } = useVoters(plan);
  function votesOf(participantId: string) {
    const row = voters.findIndex(({ id }) => id === participantId);
    return Object.fromEntries(plan.options.map(({ id }) => [id, voteOf(row, id)]));
  }
  return { votesOf, hasVoted: (participantId: string) => voters.some(({ id }) => id === participantId) };
}
