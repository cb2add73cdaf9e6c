import { MAX_CHOICES, MIN_CHOICES } from '../questions/limits.ts';
import {
  faultOf,
  findChoice,
  hasPicked,
  type Question,
  type Vote,
  withChoices,
  withoutChoice,
  withVote,
} from '../questions/question.ts';
import { isSameText } from '../text/same-text.ts';
import type { Instant } from '../time/instant.ts';
import { refuseIfCancelled, refuseIfOver } from './answers.ts';
import { hasEnded } from './dates.ts';
import { withDetails } from './edits.ts';
import type { Participant, PlanState } from './plan.ts';
import { Refusal } from './refusal.ts';

/** The question on the plan's place, unless there is nothing left to decide. The deadline for answers does not end it. */
export const openPlacePollOf = (plan: PlanState, now: Instant) =>
  plan.placePoll && plan.state !== 'cancelled' && !hasEnded(plan, now) ? plan.placePoll : undefined;

export function isPlaceVoteAwaited(plan: PlanState, one: Participant, now: Instant): boolean {
  const poll = openPlacePollOf(plan, now);
  return poll !== undefined && one.status !== 'declined' && !hasPicked(poll, one.id);
}

function refuseUnlessAhead(plan: PlanState, now: Instant): void {
  refuseIfCancelled(plan);
  refuseIfOver(plan, now);
}

function pollOf(plan: PlanState, now: Instant): Question {
  refuseUnlessAhead(plan, now);
  if (!plan.placePoll) throw new Refusal({ code: 'place_poll_over' });
  return plan.placePoll;
}

const withPoll = (plan: PlanState, placePoll: Question | null) =>
  placePoll === plan.placePoll ? plan : { ...plan, placePoll };

/** A poll that is open already only gains the choices that it lacks. So a retry, or a second host, undoes no vote. */
export function withPlaceAsked(plan: PlanState, wanted: { isMultiple: boolean; choices: string[] }, now: Instant) {
  refuseUnlessAhead(plan, now);
  const poll = withChoices(plan.placePoll ?? { isMultiple: wanted.isMultiple, choices: [] }, wanted.choices, null);
  if (poll.choices.length > MAX_CHOICES) throw new Refusal({ code: 'too_many_choices', limit: MAX_CHOICES });
  return withPoll(plan, poll);
}

export function withPlaceVote(plan: PlanState, me: Participant, vote: Vote, now: Instant): PlanState {
  const poll = pollOf(plan, now);
  const code = faultOf(poll, vote);
  if (code) throw new Refusal({ code, limit: MAX_CHOICES });
  return withPoll(plan, withVote(poll, me.id, vote));
}

export function withoutPlaceChoice(plan: PlanState, text: string, now: Instant): PlanState {
  const poll = withoutChoice(pollOf(plan, now), text);
  if (poll !== plan.placePoll && poll.choices.length < MIN_CHOICES)
    throw new Refusal({ problem: 'too_few_choices', field: 'choice', limit: MIN_CHOICES });
  return withPoll(plan, poll);
}

export const withoutPlacePoll = (plan: PlanState) => withPoll(plan, null);

/** The choice becomes the place, as by any edit. If it is the place already, this is a retry. */
export function withPlaceSettled(plan: PlanState, text: string, now: Instant): PlanState {
  if (!plan.placePoll && isSameText(plan.location, text)) return plan;
  const choice = findChoice(pollOf(plan, now), text);
  if (!choice) throw new Refusal({ code: 'choice_gone' });
  return withDetails(withoutPlacePoll(plan), { location: choice.text }, now);
}
