import { spanOf } from '#contract/topics.ts';
import { sourceWindow } from '#core/availability/horizon.ts';
import { type Instant, MINUTE } from '#core/time/instant.ts';
import { clipAll, hullOf, type Interval } from '#core/time/interval.ts';
import { alignEventChat } from '#server/features/chat/conversation-actions.ts';
import type { Context } from '#server/platform/context.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import { orNotFound } from '#server/platform/http/api-error.ts';
import { publish } from '#server/platform/realtime/emit.ts';
import { announceChange, announceSeats, isStillAhead } from './announce.ts';
import { withBookingsDated } from './bookings.ts';
import { accountIdsOf, datesOfPlan, type Invitee, type PlanState, planLockOf } from './plan.ts';
import { deleteEvent, findPlan, savePlan } from './queries.ts';
import { compareSeats } from './seats.ts';
import { retract, tell } from './tell.ts';
import { planTimers } from './timers.ts';

export type Step = (plan: PlanState, now: Instant, ctx: Context) => PlanState | Promise<PlanState>;

/**
 * Every change to a plan takes its turn here, on the plan as it stands by then: that is what makes seats, claims and
 * deadlines hold when people answer at once. Gives the plan as it is afterwards.
 */
export function changePlan(
  ctx: Context,
  { id }: Pick<PlanState, 'id'>,
  actorId: string | undefined,
  step: Step,
): Promise<PlanState> {
  return inTransaction(ctx, planLockOf(id), async (ctx) => {
    const before = orNotFound(await findPlan(ctx.db, { id }));
    const after = await step(before, ctx.clock.now(), ctx);
    return after === before ? before : storePlan(ctx, before, after, actorId);
  });
}

/** What a calendar entry is made of. */
const entryOf = ({ state, title, description, location, timeZone, timing, exceptions }: PlanState) =>
  JSON.stringify([state, title, description, location, timeZone, timing, exceptions]);

/** Call it under the plan's lock. All that follows from a change is worked out from the two states. */
export async function storePlan(
  ctx: Context,
  before: PlanState,
  changed: PlanState,
  actorId: string | undefined,
): Promise<PlanState> {
  const now = ctx.clock.now();
  const isRevised = entryOf(before) !== entryOf(changed);
  // Someone who goes is mailed a cancellation, which a later invitation must not seem older than.
  const isAnyoneGone = accountIdsOf(before.people).length > accountIdsOf(changed.people).length;
  const revision = (isRevised || isAnyoneGone) && { sequence: before.sequence + 1, changedAt: now };
  const after = { ...withBookingsDated(before, changed, now), ...revision };
  const { gained, lost } = compareSeats(before, after, now);
  const touched = [...before.people, ...after.people].filter(
    (person) => isRevised || !before.people.includes(person) || !after.people.includes(person),
  );
  const times = [before, after].flatMap((plan) => (plan.state === 'confirmed' ? datesOfPlan(plan) : []));
  const userIds =
    times.length > 0 ? [...new Set(accountIdsOf([...touched.filter(hasEverAccepted), ...gained, ...lost]))] : [];

  await ctx.ports.changeAvailability(ctx, { userIds, range: withinYear(hullOf(times), now) }, (ctx) =>
    savePlan(ctx.db, after, before.people),
  );
  await alignEventChat(ctx, { eventId: after.id, name: after.title, userIds: accountIdsOf(after.people) });
  await planTimers(ctx, before, after);
  await announceChange(ctx, before, after, actorId);
  await announceSeats(ctx, before, after, { gained, lost });
  const span = spanOf(
    hullOf([before, after].flatMap<Interval>((plan) => (plan.timing ? datesOfPlan(plan) : plan.options))),
  );
  const idea = after.ideaId ? [{ kind: 'idea' as const, id: after.ideaId }] : [];
  publish(ctx, accountIdsOf([...before.people, ...after.people]), { kind: 'plan', id: after.id, ...span }, ...idea);
  return after;
}

function hasEverAccepted(person: Invitee): boolean {
  return [person, ...Object.values(person.dates)].some(({ status }) => status === 'accepted' || status === 'maybe');
}

/** Friends see no further, so nothing beyond needs comparing. */
function withinYear(range: Interval, now: Instant): Interval {
  return clipAll([range], sourceWindow(now))[0] ?? { start: now, end: now + MINUTE };
}

/** Those invited are told, as for a cancellation, unless it was over or off already. */
export async function erasePlan(ctx: Context, plan: PlanState): Promise<void> {
  const cancelled = await storePlan(ctx, plan, { ...plan, state: 'cancelled' }, plan.hostId);
  await deleteEvent(ctx.db, plan.id);
  await alignEventChat(ctx, { eventId: plan.id, name: plan.title, userIds: [] });
  await retract(ctx, plan);
  if (isStillAhead(plan, ctx.clock.now()))
    await tell(ctx, cancelled, plan.people, 'plan_cancelled', { actorId: plan.hostId, path: '/events' });
}
