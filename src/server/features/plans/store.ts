import { spanOf } from '#contract/topics.ts';
import { sourceWindow } from '#core/availability/horizon.ts';
import { isComingToAnyDate } from '#core/plans/attendance.ts';
import { withWaitUpdated } from '#core/plans/awaited.ts';
import { isStillAhead, spanOfPlan } from '#core/plans/dates.ts';
import { withPastKept } from '#core/plans/past.ts';
import { accountIdsOf, compareParticipants, type PlanState } from '#core/plans/plan.ts';
import { compareSeats, withBookingsDated } from '#core/plans/seats.ts';
import { type Instant, MINUTE } from '#core/time/instant.ts';
import { clipAll, hullOf } from '#core/time/interval.ts';
import { alignPlanChat } from '#server/features/chat/conversation-actions.ts';
import { redirectNews } from '#server/features/notifications/actions.ts';
import type { Context } from '#server/platform/context.ts';
import { orNotFound } from '#server/platform/http/api-error.ts';
import { publish } from '#server/platform/realtime/emit.ts';
import { mailAfterAnswers } from './export/answer-mail-timing.ts';
import { refreshCopies } from './export/copies.ts';
import { refillAfterPlanChange } from './following/triggers.ts';
import { followPlan, outlivePlan } from './guests/hearing/lifetime.ts';
import { refuseTooManyHosted } from './hosting-limits.ts';
import { withPlanLock } from './lock.ts';
import { announceComingsAndGoings, announceEdit, announceSeats } from './news/announce.ts';
import { lookForClashesAfterMove } from './news/clashes.ts';
import { retract } from './news/tell.ts';
import { setTimers } from './news/timers.ts';
import { showCard } from './participants/chat.ts';
import { replacePhoto } from './photo.ts';
import { announcePlacePoll } from './place/news.ts';
import { announceEveryone } from './polls/everyone.ts';
import { audienceOf } from './polls/hidden-answers.ts';
import { findPlan } from './queries.ts';
import { deletePlanRows, savePlan } from './save.ts';

export type Step = (plan: PlanState, now: Instant, ctx: Context) => PlanState | Promise<PlanState>;

/**
 * Takes the plan's lock, applies `step` to the plan as it stands by then, and stores and returns the result.
 * Because changes take turns here, seats, claims and deadlines hold when many people answer at once.
 */
export function changePlan(ctx: Context, id: string, actorId: string | undefined, step: Step): Promise<PlanState> {
  return withPlanLock(ctx, id, async (ctx) => {
    const before = orNotFound(await findPlan(ctx.db, { id }));
    const after = await step(before, ctx.clock.now(), ctx);
    return after === before ? before : storePlan(ctx, before, after, actorId);
  });
}

/** For a change that follows from something else, such as signing in, which must not fail because the plan has just gone. */
export function changePlanIfAny(ctx: Context, id: string, actorId: string, step: Step): Promise<void> {
  return withPlanLock(ctx, id, async (ctx) => {
    if (await findPlan(ctx.db, { id })) await changePlan(ctx, id, actorId, step);
  });
}

/** The fields that make up the plan's entry in a calendar app. */
const entryOf = ({ state, hostId, title, description, location, timeZone, timing, exceptions }: PlanState) =>
  JSON.stringify([state, hostId, title, description, location, timeZone, timing, exceptions]);

const TIME_FIELDS = ['state', 'timing', 'timeZone', 'exceptions', 'options', 'grid', 'deadline'] as const;

/**
 * Saves a change, and works out all that follows from it by comparing the two states. Each consequence is skipped
 * unless its cause is among the differences. The caller must hold the plan's lock. A new plan has no participants before.
 */
export async function storePlan(ctx: Context, before: PlanState, wanted: PlanState, actorId: string | undefined) {
  const now = ctx.clock.now();
  const next = withPastKept(before, wanted, now);
  const isEdited = entryOf(before) !== entryOf(next);
  const isRetimed = before.participants.length === 0 || TIME_FIELDS.some((field) => before[field] !== next[field]);
  const span = isRetimed ? spanOfPlan(next) : next.span;
  await refuseTooManyHosted(ctx, before, { ...next, span });
  await replacePhoto(ctx, before, next, actorId);
  const seats = compareSeats(before, next, now);
  const { changed, arrived, gone } = compareParticipants(before, next);
  const isMemberGone = accountIdsOf(gone).length > 0;
  const stamp = isEdited && { sequence: before.sequence + 1, changedAt: now };
  const planned = { ...withWaitUpdated(before, withBookingsDated(before, next, seats, now), actorId), ...stamp, span };

  // A new title or place changes nobody's busy time.
  const touched =
    isEdited && isRetimed
      ? [...before.participants, ...next.participants]
      : [...gone, ...changed.flatMap(({ was, is }) => [was ?? is, is])];
  const spans = [before, planned].flatMap(({ state, span }) => (state === 'confirmed' ? span : []));
  const rebooked = spans.length > 0 ? [...touched.filter(isComingToAnyDate), ...seats.gained, ...seats.lost] : [];
  // Friends see only a year ahead, so availability is not compared beyond that.
  const [range = { start: now, end: now + MINUTE }] = clipAll([hullOf(spans)], sourceWindow(now));
  const userIds = [...new Set(accountIdsOf(rebooked))];
  await followPlan(ctx, before, planned);
  const change = { userIds, range, formerPlan: before };
  const after = await ctx.ports.changeAvailability(ctx, change, (ctx) => savePlan(ctx, before, planned));

  const memberIds = accountIdsOf(after.participants);
  const haveMembersChanged = isMemberGone || changed.some(({ was, is }) => (was?.userId ?? null) !== is.userId);
  if (haveMembersChanged || before.title !== after.title) await alignPlanChat(ctx, after.id, after.title, memberIds);
  if (isRetimed) await setTimers(ctx, before, after);
  if (isEdited) await announceEdit(ctx, before, after, actorId);
  await refillAfterPlanChange(ctx, before, after);
  await refreshCopies(ctx, after, { rebookedIds: userIds, isEdited });
  await lookForClashesAfterMove(ctx, before, after);
  await announceComingsAndGoings(ctx, after, { arrived, gone }, actorId);
  await announceSeats(ctx, next, seats);
  const answerers = [...changed.flatMap(({ was, is }) => (was ? is : [])), ...seats.gained, ...seats.lost];
  // The mail about an edit has put every entry right already.
  if (!isEdited) await mailAfterAnswers(ctx, after, answerers);
  await announcePlacePoll(ctx, before, after, actorId);
  await announceEveryone(ctx, before, after, actorId);
  const topic = { kind: 'plan' as const, id: after.id, ...spanOf(hullOf([before.span, after.span])) };
  // An idea shows the plans made from it. Its id is left out, because a participant may not be in its audience.
  const idea = after.ideaId && (isRetimed || haveMembersChanged) ? ['idea' as const] : [];
  publish(ctx, audienceOf(before, after), topic, ...idea);
  await showCard(ctx, before, after);
  return after;
}

/** The participants are told as for a cancellation, unless the plan was already over or called off. */
export async function erasePlan(ctx: Context, plan: PlanState): Promise<void> {
  const cancelled = await storePlan(ctx, plan, { ...plan, state: 'cancelled', photoId: null }, plan.hostId);
  await outlivePlan(ctx, cancelled);
  await deletePlanRows(ctx, cancelled);
  await alignPlanChat(ctx, plan.id, plan.title, []);
  await showCard(ctx, plan);
  // The news of a cancellation stays, as someone may not have read it yet, but the page that it opened is gone.
  if (plan.state === 'cancelled' || isStillAhead(plan, ctx.clock.now())) await redirectNews(ctx, plan.id, '/events');
  else await retract(ctx, plan);
}
