import type { Instant } from '../time/instant.ts';
import type { Interval } from '../time/interval.ts';
import { withDetails, withTiming } from './edits.ts';
import { withItems } from './items.ts';
import { withInvited, withoutParticipant } from './participants.ts';
import { accountIdsOf, type NewId, type PlanState } from './plan.ts';
import { withOption, withoutOption } from './polls.ts';

const isSameTime = (a: Interval, b: Interval) => a.start === b.start && a.end === b.end;

function withOptionsOf(plan: PlanState, wanted: PlanState, now: Instant): PlanState {
  const withAll = wanted.options.reduce((next, option) => withOption(next, option, now, 'options'), plan);
  const unwanted = plan.options.filter((option) => !wanted.options.some((other) => isSameTime(option, other)));
  return unwanted.reduce((next, { id }) => withoutOption(next, id), withAll);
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
  const timed = wanted.timing ? withTiming(open, wanted, now) : withOptionsOf(open, wanted, now);
  const names = wanted.items.map(({ name }) => name);
  const items = plan.items.filter(({ name }) => names.includes(name));
  return withPeopleOf(withItems({ ...withDetails(timed, wanted, now), items }, names, newId), wanted, now, newId);
}
