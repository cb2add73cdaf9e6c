import type { PlacePoll, Plan } from '#contract/plans/shapes.ts';
import { findChoice, isPickedAfter, type Vote } from '#core/questions/question.ts';
import { fullName } from '#web/features/accounts/person.tsx';
import type { Results } from '#web/features/chat/questions/results.ts';
import { meIn } from '../standing.ts';

const countMe = ({ choices }: Pick<PlacePoll, 'choices'>) => Number(choices.some(({ isPicked }) => isPicked));

/** The poll as it will be once the server has this vote of mine. */
export function withMyVote(poll: PlacePoll, vote: Vote): PlacePoll {
  const added = { text: vote.choice, count: 0, isPicked: false, isFromBlocked: false, voters: [] };
  const offered = vote.isNew && !findChoice(poll, vote.choice) ? [...poll.choices, added] : poll.choices;
  const choices = offered.map((choice) => {
    const isPicked = isPickedAfter(vote, poll.isMultiple, choice.text, choice.isPicked);
    return { ...choice, isPicked, count: choice.count + Number(isPicked) - Number(choice.isPicked) };
  });
  return { ...poll, choices, voterCount: poll.voterCount + countMe({ choices }) - countMe(poll) };
}

/** A vote that has not been sent shows as my pick, and is not counted. */
export function withHeldVote(poll: PlacePoll, vote: Vote): PlacePoll {
  const { choices } = withMyVote(poll, vote);
  return { ...poll, choices: choices.map((choice, index) => ({ ...choice, count: poll.choices[index]?.count ?? 0 })) };
}

/** A reply leaves me out of each choice's voters, so that a preview need only change `isPicked`. */
export function resultsOf(plan: Plan, poll: PlacePoll): Results {
  const me = meIn(plan);
  if (!me) return poll;
  const { id, person } = me;
  const face = { id, name: person ? fullName(person) : me.name, imageUrl: person?.profileImageUrl ?? null, isMe: true };
  return {
    ...poll,
    choices: poll.choices.map((one) => (one.isPicked ? { ...one, voters: [face, ...one.voters] } : one)),
  };
}
