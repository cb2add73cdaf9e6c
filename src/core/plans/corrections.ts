import type { Instant } from '../time/instant.ts';
import { isSameTime } from '../time/interval.ts';
import { isHopeless, withDetails, withTiming } from './edits.ts';
import { withGrid } from './grid/terms.ts';
import { withItems } from './items.ts';
import { withInvited, withoutParticipant } from './participants.ts';
import { accountIdsOf, isHosting, type NewId, type Participant, type PlanState, type PollOption } from './plan.ts';
import { timeOfWanted, type WantedOption, withOption, withoutVotesOn } from './polls.ts';
import { Refusal } from './refusal.ts';

/** The unwanted times go first, or a poll that is full would have no room for their replacements. */
function withOptionsReplaced(
  plan: PlanState,
  unwanted: PollOption[],
  added: PollOption[],
  now: Instant,
  field?: string,
) {
  const kept = { ...plan, options: plan.options.filter((option) => !unwanted.includes(option)) };
  const forgotten = unwanted.reduce((next, { id }) => withoutVotesOn(next, id), kept);
  return added.reduce((next, option) => withOption(next, option, now, field), forgotten);
}

function withOptionsOf(plan: PlanState, wanted: PlanState, now: Instant): PlanState {
  const unwanted = plan.options.filter((option) => !wanted.options.some((other) => isSameTime(option, other)));
  return withOptionsReplaced({ ...plan, timeZone: wanted.timeZone }, unwanted, wanted.options, now, 'options');
}

/** A poll may change its kind here. Answers to the one kind mean nothing in the other, and are dropped. */
function withQuestionOf(plan: PlanState, wanted: PlanState, now: Instant): PlanState {
  if (wanted.grid) return withGrid(withOptionsOf(plan, wanted, now), wanted.grid, now);
  const participants = plan.participants.map((one) => (one.painted === null ? one : { ...one, painted: null }));
  return withOptionsOf({ ...plan, grid: null, participants }, wanted, now);
}

/**
 * `me` never learned that `earlier` was added to the poll, and now wants `time`. Only a host may take away other
 * people's votes, so for anyone else a time that has some stays, and the new one is added beside it. Where votes are
 * hidden it always stays, or its going would show that it had none.
 */
export function withOptionCorrected(
  plan: PlanState,
  me: Participant,
  earlier: PollOption,
  wanted: WantedOption,
  now: Instant,
  newId: NewId,
): PlanState {
  const time = timeOfWanted(plan, wanted);
  if (isSameTime(earlier, time)) return plan;
  const hasOthersVotes =
    plan.hidesAnswers || plan.participants.some(({ id, votes }) => id !== me.id && votes[earlier.id]);
  if (hasOthersVotes && !isHosting(plan, me)) return withOption(plan, { ...time, id: newId() }, now);
  // The new time takes the id over, so that a further correction finds it.
  const next = withOptionsReplaced(plan, [earlier], [{ ...time, id: earlier.id }], now);
  if (isHopeless(next)) throw new Refusal({ code: 'option_needed' });
  return next;
}

function withPeopleOf(plan: PlanState, wanted: PlanState, now: Instant, newId: NewId): PlanState {
  const userIds = accountIdsOf(wanted.participants);
  const unwanted = plan.participants.filter(({ userId }) => userId && !userIds.includes(userId));
  const kept = unwanted.reduce((next, { id }) => withoutParticipant(next, id), plan);
  return withInvited(kept, userIds, now, newId);
}

/**
 * The host never learned that `plan` was made, changed the form, and sent it again. `wanted` is what that form would
 * make now. Whatever the two have in common stays as it is, with the answers that it has had meanwhile.
 */
export function withCorrections(plan: PlanState, wanted: PlanState, now: Instant, newId: NewId): PlanState {
  // The old quorum must not be judged against the new options, as the new terms replace it.
  const open = { ...plan, quorum: null, deadline: null };
  const timed = wanted.timing ? withTiming(open, wanted, now) : withQuestionOf(open, wanted, now);
  const names = wanted.items.map(({ name }) => name);
  const items = plan.items.filter(({ name }) => names.includes(name));
  return withPeopleOf(withItems({ ...withDetails(timed, wanted, now), items }, names, newId), wanted, now, newId);
}
