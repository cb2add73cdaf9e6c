import { isDeepStrictEqual } from 'node:util';
import { asSeenBy, withoutVotes } from '#core/plans/hidden-answers.ts';
import { accountIdsOf, compareParticipants, hostsOf, type PlanState } from '#core/plans/plan.ts';
import { bareOf, compareBallots } from '#core/questions/ballots.ts';
import type { Respondent } from '../access.ts';

/** The caller, with the plan as they may see it. Use it to build a reply, and never to make a change. */
export const withoutHiddenAnswers = <Caller extends Respondent>(caller: Caller): Caller => ({
  ...caller,
  plan: asSeenBy(caller.plan, caller.me),
});

/** The fields that a vote can change. */
const OF_A_VOTE: (keyof PlanState)[] = ['participants', 'revision', 'awaitsAnswers', 'placePoll'];

const placesOf = ({ placePoll }: PlanState) => placePoll && bareOf(placePoll);

function placeVotersBetween(before: PlanState, after: PlanState) {
  const { changed, goneIds } = compareBallots(before.placePoll, after.placePoll);
  const ids = [...goneIds, ...changed.map(([id]) => id)];
  return after.participants.filter(({ id }) => ids.includes(id));
}

/** The members whose pages must read the plan again. Word of a hidden vote would tell the others when it was cast. */
export function audienceOf(before: PlanState, after: PlanState): string[] {
  const { changed, gone } = compareParticipants(before, after);
  const fields = Object.keys(after) as (keyof PlanState)[];
  const isHidden =
    after.hidesAnswers &&
    gone.length === 0 &&
    isDeepStrictEqual(placesOf(before), placesOf(after)) &&
    fields.every((field) => OF_A_VOTE.includes(field) || isDeepStrictEqual(before[field], after[field])) &&
    changed.every(({ was, is }) => was && isDeepStrictEqual(withoutVotes(before, was), withoutVotes(after, is)));
  return accountIdsOf(
    isHidden
      ? [...hostsOf(after), ...changed.map(({ is }) => is), ...placeVotersBetween(before, after)]
      : [...after.participants, ...gone],
  );
}
