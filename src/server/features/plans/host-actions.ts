import type { events } from '#contract/plans/plans.ts';
import type { polls } from '#contract/plans/polls.ts';
import type { Body } from '#contract/route.ts';
import { winnerOf } from '#core/plans/tally.ts';
import type { Instant } from '#core/time/instant.ts';
import type { PlainDate } from '#core/time/plain-date.ts';
import { postEventCard } from '#server/features/chat/message-actions.ts';
import { accessConversation, isMemberOf } from '#server/features/groups/access.ts';
import type { Context } from '#server/platform/context.ts';
import { newId } from '#server/platform/db/new-id.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { ApiError, orNotFound } from '#server/platform/http/api-error.ts';
import { createToken } from '#server/platform/tokens.ts';
import { accessInvitable, type Hosting } from './access.ts';
import { withOption, withWinner } from './answers.ts';
import {
  refuseBadTiming,
  withDateChanged,
  withDetails,
  withInvited,
  withItems,
  withOffers,
  withoutOption,
  withTiming,
} from './edits.ts';
import { newInvitee, type PlanState, planLockOf, withPerson } from './plan.ts';
import { findPlan } from './queries.ts';
import { deleteRemovals } from './removal-queries.ts';
import { changePlan, erasePlan, type Step, storePlan } from './store.ts';
import { tell } from './tell.ts';
import { DEADLINE_JOB, planJob } from './timers.ts';

type NewPlan = Omit<Body<typeof polls.create>, 'options'>;

async function createPlan(
  ctx: Context,
  host: UserRow,
  wanted: NewPlan,
  shape: (plan: PlanState, now: Instant) => PlanState,
): Promise<string> {
  const id = newId(ctx, host.id, wanted.clientId);
  const postedIn = wanted.conversationId ? await accessConversation(ctx, host, wanted.conversationId) : undefined;
  const inviteeIds = await accessInvitable(ctx, host, wanted.inviteeIds, postedIn);
  const offers = wanted.ideaId ? await ctx.ports.itemsOfIdea(ctx, host, wanted.ideaId) : [];
  await inTransaction(ctx, planLockOf(id), async (ctx) => {
    if (await findPlan(ctx.db, { id })) return;
    const now = ctx.clock.now();
    const blank = blankPlan(id, host, wanted, now);
    const hosted = withPerson(shape(blank, now), newInvitee(id, { userId: host.id, status: 'accepted', turn: 0 }, now));
    const plan = withItems(
      withOffers(withInvited(withDetails(hosted, wanted, now), inviteeIds, now), offers),
      wanted.items ?? [],
    );
    await storePlan(ctx, { ...plan, people: [] }, plan, host.id);
    if (postedIn) await postEventCard(ctx, postedIn, id, plan.title);
  });
  return id;
}

function blankPlan(
  id: string,
  host: UserRow,
  { title, timeZone = host.timeZone, conversationId, ideaId }: NewPlan,
  now: Instant,
): PlanState {
  return {
    id,
    hostId: host.id,
    state: 'polling',
    title,
    description: '',
    location: '',
    timeZone,
    timing: null,
    exceptions: {},
    capacity: null,
    maxPlusOnes: 0,
    deadline: null,
    quorum: null,
    options: [],
    items: [],
    people: [],
    postedIn: conversationId ?? null,
    ideaId: ideaId ?? null,
    guestToken: null,
    sequence: 0,
    changedAt: now,
    createdAt: now,
  };
}

export function createEvent(ctx: Context, host: UserRow, wanted: Body<typeof events.create>): Promise<string> {
  const { startDate, endDate, startTime, endTime, timeSlots, isRecurring, daysOfWeek } = wanted;
  const timing = { startDate, endDate, startTime, endTime, timeSlots, isRecurring, daysOfWeek };
  return createPlan(ctx, host, wanted, (plan, now) => {
    refuseBadTiming(timing, plan.timeZone, now);
    return { ...plan, state: 'confirmed', timing };
  });
}

export function createPoll(ctx: Context, host: UserRow, wanted: Body<typeof polls.create>): Promise<string> {
  return createPlan(ctx, host, wanted, (blank, now) =>
    wanted.options.reduce((plan, option) => withOption(plan, option, now, 'options'), blank),
  );
}

const asHost = (ctx: Context, { plan, user }: Hosting, step: Step) => changePlan(ctx, plan, user.id, step);

export function updatePlan(ctx: Context, hosting: Hosting, changes: Body<typeof events.update>) {
  return asHost(ctx, hosting, (plan, now) => withTiming(withDetails(plan, changes, now), changes, now));
}

export function changeDate(ctx: Context, hosting: Hosting, date: PlainDate, change: Body<typeof events.changeDate>) {
  return asHost(ctx, hosting, (plan, now) => withDateChanged(plan, date, change, now));
}

export function cancelPlan(ctx: Context, hosting: Hosting) {
  return asHost(ctx, hosting, (plan) => ({ ...plan, state: 'cancelled' }));
}

export function deletePlan(ctx: Context, { plan: { id } }: Hosting): Promise<void> {
  return inTransaction(ctx, planLockOf(id), async (ctx) => erasePlan(ctx, orNotFound(await findPlan(ctx.db, { id }))));
}

export async function invite(ctx: Context, hosting: Hosting, inviteeIds: string[]) {
  const { user, plan } = hosting;
  const isInChat = plan.postedIn && (await isMemberOf(ctx, user.id, plan.postedIn));
  const userIds = await accessInvitable(
    ctx,
    user,
    inviteeIds,
    isInChat ? await accessConversation(ctx, user, plan.postedIn ?? '') : undefined,
  );
  return asHost(ctx, hosting, async (plan, now, ctx) => {
    await deleteRemovals(ctx.db, plan.id, userIds);
    return withInvited(plan, userIds, now);
  });
}

export function removeOption(ctx: Context, hosting: Hosting, optionId: string) {
  return asHost(ctx, hosting, (plan) => withoutOption(plan, optionId));
}

export function pickOption(ctx: Context, hosting: Hosting, optionId: string) {
  return asHost(ctx, hosting, (plan, now) =>
    withWinner(plan, orNotFound(plan.options.find(({ id }) => id === optionId)), now),
  );
}

export function setGuestLink(ctx: Context, hosting: Hosting, isOpen: boolean) {
  if (isOpen && !ctx.config.hasGuestLinks) throw new ApiError('guest_links_off');
  return asHost(ctx, hosting, (plan) => ({ ...plan, guestToken: isOpen ? (plan.guestToken ?? createToken()) : null }));
}

/** With a quorum the poll decides for itself. Without one, its host is asked to. */
export const deadlineJob = planJob(DEADLINE_JOB, async (ctx, plan, now) => {
  if (plan.state !== 'polling') return;
  if (plan.quorum === null)
    return tell(
      ctx,
      plan,
      plan.people.filter(({ userId }) => userId === plan.hostId),
      'poll_due',
    );
  const winner = winnerOf(plan.options, ({ id }) => plan.people.map(({ votes }) => votes[id]), plan.quorum, now);
  return storePlan(ctx, plan, winner ? withWinner(plan, winner, now) : { ...plan, state: 'cancelled' }, undefined);
});
