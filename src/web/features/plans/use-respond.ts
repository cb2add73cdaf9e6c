import type { Plan, PlanParticipant } from '#contract/plans/shapes.ts';
import type { Standing, Vote } from '#core/plans/plan.ts';
import { patch } from '#web/lib/api/cache.ts';
import { type Response, usePlanAction, usePlanCalls } from './calls.ts';
import { meIn, peopleShown, wouldWait } from './standing.ts';

function withMe(plan: Plan, me: PlanParticipant): Plan {
  return { ...plan, people: plan.people.map((one) => (one.isMe ? me : one)) };
}

function withMyStatus(plan: Plan, me: PlanParticipant, answer: Standing, wanted = me.plusOnes): Plan {
  const plusOnes = answer === 'declined' ? 0 : wanted;
  // Someone who accepts again, to change their plus-ones, keeps their seat or their place in the queue.
  const seat = me.status === 'waiting' || (me.status !== 'accepted' && wouldWait(plan, plusOnes)) ? 'waiting' : answer;
  const status = answer === 'accepted' ? seat : answer;
  const turnout = structuredClone(plan.turnout);
  turnout[me.status].count -= 1;
  turnout[me.status].heads -= 1 + me.plusOnes;
  turnout[status].count += 1;
  turnout[status].heads += 1 + plusOnes;
  return withMe({ ...plan, turnout }, { ...me, status, plusOnes });
}

/** An answer for a series also shows on its next date, unless that date has one of its own which stays. */
function withMyAnswer(plan: Plan, me: PlanParticipant, status: Standing, { plusOnes, replacesDates }: Response): Plan {
  const answered = withMyStatus(plan, me, status, plusOnes);
  const { plan: next, date } = peopleShown(plan);
  const [meThen, own] = [meIn(next), plan.occurrences.find((one) => one.date === date)];
  if (!date || !meThen || (!replacesDates && (own?.hasOwnAnswer || meThen.status === 'invited'))) return answered;
  const { people, turnout } = withMyStatus(next, meThen, status, plusOnes);
  return { ...answered, nextDate: { date, people, turnout } };
}

function withMyVote(plan: Plan, { optionId, vote }: { optionId: string; vote: Vote | null }): Plan {
  const me = meIn(plan);
  if (!me) return plan;
  const { [optionId]: former, ...others } = me.votes;
  const options = structuredClone(plan.options);
  const tally = options.find(({ id }) => id === optionId)?.tally;
  const turnOf = (name: string) => plan.people.findIndex((one) => one.name === name);
  if (tally && former) {
    const { count, names } = tally[former];
    tally[former] = { count: count - 1, names: names.filter((_, index) => index !== names.indexOf(me.name)) };
  }
  if (tally && vote) {
    const { count, names } = tally[vote];
    tally[vote] = { count: count + 1, names: [...names, me.name].sort((a, b) => turnOf(a) - turnOf(b)) };
  }
  return withMe({ ...plan, options }, { ...me, votes: vote ? { ...others, [optionId]: vote } : others });
}

/** Sends my answer or my votes, as a member or as a guest, and shows them in the plan before the server replies. */
export function useRespond(plan: Plan, date?: string, failure?: string | false) {
  const calls = usePlanCalls(plan);
  // The last date stands for a whole series, because new times leave the dates that have begun as they were.
  const seen = plan.occurrences.findLast((one) => !date || one.date === date);
  const answered = { date, seenTime: seen && { start: seen.start, end: seen.end } };
  return usePlanAction(
    plan.id,
    (response: Response) => calls.respond({ ...response, ...(response.status && answered) }),
    {
      preview: ({ status, votes = [], ...rest }) => [
        patch(calls.read(), (shown) => {
          const me = meIn(shown);
          return me && status ? withMyAnswer(shown, me, status, rest) : votes.reduce(withMyVote, shown);
        }),
      ],
      failure,
    },
  );
}
