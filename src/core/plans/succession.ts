import type { Instant } from '../time/instant.ts';
import type { Interval } from '../time/interval.ts';
import { inTurnOn, standingOf } from './attendance.ts';
import { heldDatesOf, isStillAhead } from './dates.ts';
import { spansOf } from './grid/painting.ts';
import { withoutParticipant } from './participants.ts';
import { type Participant, type PlanState, withParticipant } from './plan.ts';

// What becomes of a plan when its host deletes their account.

/** A plan with a date still to come, or a poll with such an option. Any other is over or called off. */
export const isUpcoming = (plan: PlanState, now: Instant) => isStillAhead(plan, now) && plan.span.end > now;

/**
 * The members who may inherit the plan: co-hosts first, and in the order in which they accepted. In a poll, a yes counts
 * as accepting. A host always has a seat, so someone who is waiting on any date is left out: they would take the seat
 * of another.
 */
export function heirsOf(plan: PlanState, now: Instant): Participant[] {
  const dates = heldDatesOf(plan, now).map(({ date }) => date);
  const isLeft = ({ end }: Interval) => end > now || plan.span.end <= now;
  const options = plan.options.filter(isLeft);
  const hasAccepted = (one: Participant) => {
    if (!plan.timing && plan.grid)
      return spansOf(plan.grid, one.painted ?? '').some((span) => span.vote === 'yes' && isLeft(span));
    if (!plan.timing) return options.some(({ id }) => one.votes[id] === 'yes');
    if (standingOf(plan, one) !== 'accepted') return false;
    const isWaiting = plan.capacity !== null && dates.some((date) => standingOf(plan, one, date) === 'waiting');
    return !isWaiting && (dates.length === 0 || dates.some((date) => standingOf(plan, one, date) === 'accepted'));
  };
  return plan.participants
    .filter((one) => one.userId !== null && one.userId !== plan.hostId && hasAccepted(one))
    .sort(inTurnOn())
    .sort((a, b) => Number(b.isCoHost) - Number(a.isCoHost));
}

/** The place is often the host's home, and the description often says how to get in. */
export const withoutDetails = (plan: PlanState): PlanState => ({
  ...plan,
  location: '',
  description: '',
  placePoll: null,
});

/** `heir` must be one of `heirsOf`. Their answers stay as they are, and only their turn becomes the host's. */
export function withHandover(plan: PlanState, host: Participant, heir: Participant): PlanState {
  // A poll with a quorum picks its own date, and its host then counts as going. The heir has not agreed to that.
  const quorum = !plan.grid && plan.options.every(({ id }) => heir.votes[id] === 'yes') ? plan.quorum : null;
  // The photo is one of the host's own images, which all go with their account.
  const left = { ...withoutParticipant(plan, host.id), hostId: heir.userId ?? plan.hostId, quorum, photoId: null };
  return withParticipant(left, { ...heir, turn: 0, isCoHost: false });
}
