import { randomUUID } from 'node:crypto';
import type { plans } from '#contract/plans/plans.ts';
import type { polls } from '#contract/plans/polls.ts';
import type { Body } from '#contract/route.ts';
import { withCorrections } from '#core/plans/corrections.ts';
import { withDeadlineChecked } from '#core/plans/deadline.ts';
import { refuseBadTiming, withDetails, withTiming } from '#core/plans/edits.ts';
import { withGrid } from '#core/plans/grid/terms.ts';
import { withItems, withOffers } from '#core/plans/items.ts';
import { newParticipant, withInvited } from '#core/plans/participants.ts';
import { findMember, isHosting, type PlanState } from '#core/plans/plan.ts';
import { formatInstant, type Instant } from '#core/time/instant.ts';
import { hullOf } from '#core/time/interval.ts';
import { formatTimeOfDay } from '#core/time/time-of-day.ts';
import { postPlanCard } from '#server/features/chat/card-actions.ts';
import { accessConversation } from '#server/features/groups/access.ts';
import type { Context } from '#server/platform/context.ts';
import { newId } from '#server/platform/db/new-id.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { ApiError, orNotFound } from '#server/platform/http/api-error.ts';
import { refuseIfChanged } from '#server/platform/http/conflicts.ts';
import { accessInvitable, type Hosting } from './access.ts';
import { withPlanLock } from './lock.ts';
import { findPlan } from './queries.ts';
import { changePlan, erasePlan, type Step, storePlan } from './store.ts';

type NewPlan = Omit<Body<typeof polls.create>, 'options' | 'grid'>;

/** `withTimes` gives the new plan its date, or its options. Returns the plan's id. */
export async function createPlan(
  ctx: Context,
  host: UserRow,
  wanted: NewPlan,
  withTimes: (plan: PlanState, now: Instant) => PlanState,
) {
  const id = newId(ctx, host.id, wanted.clientId);
  // A retry is not judged again: a friend, a chat or an idea that the first try named may have gone since.
  if (!wanted.isCorrection && (await findPlan(ctx.db, { id }))) return id;
  const postedIn = wanted.conversationId ? await accessConversation(ctx, host, wanted.conversationId) : undefined;
  const invitedIds = await accessInvitable(ctx, host, wanted.inviteeIds, postedIn);
  const idea = wanted.ideaId ? await ctx.ports.termsOfIdea(ctx, host, wanted.ideaId) : undefined;
  await withPlanLock(ctx, id, async (ctx) => {
    const made = await findPlan(ctx.db, { id });
    if (made && !wanted.isCorrection) return;
    const now = ctx.clock.now();
    const detailed = withDetails(
      withTimes(blankPlan(id, host, wanted, now), now),
      { capacity: idea?.places, ...wanted },
      now,
    );
    const offered = withOffers(withInvited(detailed, invitedIds, now, randomUUID), idea?.offers ?? [], randomUUID);
    const plan = withItems(withDeadlineChecked(undefined, offered), wanted.items ?? [], randomUUID);
    if (made) {
      if (made.hostId !== host.id) throw new ApiError('host_only');
      await storePlan(ctx, made, withCorrections(made, plan, now, randomUUID), host.id);
      return;
    }
    await storePlan(ctx, { ...plan, participants: [], options: [], photoId: null }, plan, host.id);
    if (postedIn) await postPlanCard(ctx, postedIn, id, plan.title);
  });
  return id;
}

function blankPlan(id: string, host: UserRow, wanted: NewPlan, now: Instant): PlanState {
  return {
    id,
    hostId: host.id,
    state: 'polling',
    title: wanted.title,
    description: '',
    location: '',
    placePoll: null,
    emoji: null,
    cover: null,
    photoId: null,
    timeZone: wanted.timeZone ?? host.timeZone,
    timing: null,
    exceptions: {},
    past: null,
    span: hullOf([]),
    capacity: null,
    maxPlusOnes: 0,
    deadline: null,
    quorum: null,
    hidesAnswers: false,
    awaitsAnswers: false,
    options: [],
    grid: null,
    items: [],
    participants: [newParticipant(randomUUID(), { userId: host.id, status: 'accepted', turn: 0 }, now)],
    postedIn: wanted.conversationId ?? null,
    ideaId: wanted.ideaId ?? null,
    guestToken: null,
    sequence: 0,
    changedAt: now,
    revision: '',
    createdAt: now,
  };
}

export function createDatedPlan(ctx: Context, host: UserRow, wanted: Body<typeof plans.create>): Promise<string> {
  const { startDate, endDate, startTime, endTime, timeSlots, isRecurring, daysOfWeek } = wanted;
  const timing = { startDate, endDate, startTime, endTime, timeSlots, isRecurring, daysOfWeek };
  return createPlan(ctx, host, wanted, (plan, now) => {
    refuseBadTiming(timing, plan.timeZone, now);
    return { ...plan, state: 'confirmed', timing };
  });
}

/** The role is checked again under the plan's lock, as a co-host may have lost it since access. */
export const asHost = (ctx: Context, { plan: { id }, user }: Hosting, step: Step) =>
  changePlan(ctx, id, user.id, (plan, now, ctx) => {
    if (!isHosting(plan, findMember(plan, user.id))) throw new ApiError('host_only');
    return step(plan, now, ctx);
  });

/** The fields that a host edits, as a reply gives them. */
function editableOf({ title, description, location, capacity, maxPlusOnes, quorum, timeZone, ...plan }: PlanState) {
  const time = (minutes: number | null) => (minutes === null ? null : formatTimeOfDay(minutes));
  const timing = plan.timing && {
    ...plan.timing,
    startTime: time(plan.timing.startTime),
    endTime: time(plan.timing.endTime),
  };
  const grid = plan.grid && {
    dates: plan.grid.dates,
    startTime: time(plan.grid.startTime),
    endTime: time(plan.grid.endTime),
    stepMinutes: plan.grid.stepMinutes,
    minutes: plan.grid.minutes,
  };
  const deadline = plan.deadline && formatInstant(plan.deadline);
  const { emoji, cover, hidesAnswers } = plan;
  return {
    title,
    description,
    location,
    emoji,
    cover,
    capacity,
    maxPlusOnes,
    quorum,
    timeZone,
    timing,
    grid,
    deadline,
    hidesAnswers,
  };
}

export const updatePlan = (ctx: Context, hosting: Hosting, { seen, grid, ...edit }: Body<typeof plans.update>) =>
  asHost(ctx, hosting, (plan, now) => {
    refuseIfChanged(seen, editableOf(plan));
    const detailed = withDetails(grid ? withGrid(plan, grid, now) : plan, edit, now);
    return withDeadlineChecked(plan, withTiming(detailed, { ...edit, moverId: hosting.user.id }, now));
  });

export const cancelPlan = (ctx: Context, hosting: Hosting) =>
  asHost(ctx, hosting, (plan) => ({ ...plan, state: 'cancelled' }));

export function deletePlan(ctx: Context, { plan: { id, hostId }, user }: Hosting) {
  if (user.id !== hostId) throw new ApiError('owner_only');
  return withPlanLock(ctx, id, async (ctx) => erasePlan(ctx, orNotFound(await findPlan(ctx.db, { id }))));
}
