import type { NotificationKind } from '#contract/notifications/kinds.ts';
import { answerOn, isComing, isComingToAnyDate, standingOf } from '#core/plans/attendance.ts';
import { datesOf, heldDatesOf, isStillAhead, seriesDatesOf } from '#core/plans/dates.ts';
import type { Occurrence } from '#core/plans/occurrences.ts';
import { accountIdsOf, findMember, hostsOf, type Participant, type PlanState } from '#core/plans/plan.ts';
import { isSameRhythm } from '#core/plans/rhythm.ts';
import type { SeatChanges } from '#core/plans/seats.ts';
import { isUpcoming } from '#core/plans/succession.ts';
import type { Instant } from '#core/time/instant.ts';
import type { PlainDate } from '#core/time/plain-date.ts';
import { findBlockers } from '#server/features/friends/block-access.ts';
import { findReadersOf } from '#server/features/notifications/access.ts';
import { withdraw } from '#server/features/notifications/actions.ts';
import type { Context } from '#server/platform/context.ts';
import { mailPlan } from '../export/mail.ts';
import { SUPERSEDING } from '../guests/hearing/notices.ts';
import { aboutDate, nextWhenOf, type PlanNews, retitle, retract, tell, topicOf, usualWhenOf, whenOf } from './tell.ts';
import { hasLostDates, recordTelling } from './telling/record.ts';

type Headline = PlanNews & { kind: NotificationKind };

/** An edit makes one notification at most, about the most important thing that it changed. */
function headlineOf(before: PlanState, after: PlanState, now: Instant, actorId?: string): Headline | undefined {
  const when = nextWhenOf(after, now);
  const ending = actorId ? 'plan_cancelled' : 'poll_called_off';
  if (after.state === 'cancelled') return isStillAhead(before, now) ? { kind: ending } : undefined;
  if (before.state !== after.state) return { kind: 'poll_confirmed', when };
  const differs = (part: (plan: PlanState) => unknown) => JSON.stringify(part(before)) !== JSON.stringify(part(after));
  if (differs((plan) => [plan.timing, plan.timeZone]))
    return { kind: isSameRhythm(before, after) ? 'plan_changed' : 'plan_moved', when };
  if (differs((plan) => [plan.title, plan.description, plan.location])) return { kind: 'plan_changed' };
  const changed = datesOf(after).find(({ date }) => differs((plan) => plan.exceptions[date]));
  if (!changed) return undefined;
  const about = aboutDate(after, changed);
  if (changed.isSkipped) return { kind: 'date_skipped', ...about };
  const formerWhen = replacedWhenOf(before, changed);
  return { kind: 'date_moved', ...about, formerWhen: formerWhen === about.when ? undefined : formerWhen };
}

/** A move replaces the date's usual time. Going back to that time replaces the move, or nothing if the date was off. */
function replacedWhenOf(before: PlanState, { date, isMoved }: Occurrence) {
  if (isMoved) return usualWhenOf(before, date);
  const former = datesOf(before).find((one) => one.date === date && !one.isSkipped);
  return former && whenOf(before, former);
}

/** Whether the edit changed only the title or the description. */
const isOnlyWords = (before: PlanState, after: PlanState, { kind, when }: Headline) =>
  kind === 'plan_changed' && !when && before.location === after.location;

/**
 * The members who would otherwise turn up at the wrong time or place, and so are told whatever their preferences.
 * A move may reset everyone's answer, so those who were told of one and have not answered since still count.
 */
async function listAffected(ctx: Context, before: PlanState, after: PlanState, headline: Headline) {
  const { kind, date } = headline;
  if (kind === 'poll_confirmed') return accountIdsOf(after.participants.filter(isComing));
  if (isOnlyWords(before, after, headline)) return [];
  const going = before.participants.filter((one) => (date ? isComing(answerOn(one, date)) : isComingToAnyDate(one)));
  const dates = date ? [date] : (Object.keys(before.exceptions) as PlainDate[]);
  const topic = [before.id, ...dates.map((date) => topicOf(before, date))];
  return [...accountIdsOf(going), ...(await findReadersOf(ctx, { topic, kind: ['plan_moved', 'date_moved'] }))];
}

/** What a move is called for someone who still has their answer after it, and so is not asked again. */
const WITH_ANSWER_KEPT: Partial<Record<NotificationKind, NotificationKind>> = {
  plan_moved: 'plan_retimed',
  date_moved: 'date_retimed',
};

/** A move that keeps the answers also keeps the seats, so news of those stays true. */
const ABOUT_THE_OLD_TIME: NotificationKind[] = [
  'event_invitation',
  'poll_confirmed',
  'plan_moved',
  'plan_retimed',
  'event_reminder',
  'series_reminder',
  'plan_clash',
];

const isInterested = (one: Participant) => one.status !== 'declined' || isComingToAnyDate(one);

/** Whether someone had already said no to all that this news is about. The plan's end or its new time concerns everyone. */
function hasSaidNo(before: PlanState, one: Participant, { kind, date }: Headline): boolean {
  if (kind === 'poll_confirmed')
    return before.options.length > 0 && before.options.every(({ id }) => one.votes[id] === 'no');
  if (kind === 'date_skipped') return answerOn(one, date).status === 'declined';
  return kind === 'date_moved' && !isInterested(one);
}

export async function announceEdit(ctx: Context, before: PlanState, after: PlanState, actorId?: string) {
  if (before.hostId !== after.hostId) return announceHandover(ctx, after);
  if (before.title !== after.title) await retitle(ctx, after);
  const headline = headlineOf(before, after, ctx.clock.now(), actorId);
  if (!headline) return;
  const evenIfOff = await listAffected(ctx, before, after, headline);
  const { kind, date } = headline;
  const keptKind = WITH_ANSWER_KEPT[kind];
  const hasKept = (one: Participant) => keptKind && answerOn(one, date).status !== 'invited';
  const keepers = after.participants.filter(hasKept);
  // The host and the mover may still be going after any move, which says nothing of the others' seats.
  const areSeatsKept = keepers.some(({ userId }) => userId !== after.hostId && userId !== actorId);
  if (SUPERSEDING.includes(kind)) await retract(ctx, before, areSeatsKept ? { kind: ABOUT_THE_OLD_TIME } : {});
  if (headline.topic) await withdraw(ctx, { topic: headline.topic });
  // A poll that decides for itself has no actor, and speaks for its host.
  const blockers = await findBlockers(ctx, actorId ?? after.hostId);
  const hasBlocked = ({ userId }: Participant) => blockers.includes(userId ?? '');
  const isByCoHost = actorId !== undefined && actorId !== after.hostId;
  const concerned = after.participants
    .filter((one) => (isByCoHost || !hasBlocked(one)) && (kind !== 'plan_changed' || isInterested(one)))
    .filter((one) => one.userId || !isOnlyWords(before, after, headline));
  const without = (some: Participant[]) => some.filter((one) => !hasKept(one));
  // The host counts as going, whatever they voted.
  const quietFor = accountIdsOf(before.participants.filter((one) => hasSaidNo(before, one, headline))).filter(
    (id) => id !== after.hostId,
  );
  const tellOfEdit = async (some: Participant[], news: Headline) => {
    await tell(ctx, after, without(some), news.kind, { ...news, evenIfOff, quietFor });
    if (keptKind)
      await tell(ctx, after, some.filter(hasKept), keptKind, { ...news, evenIfOff, quietFor, kind: keptKind });
  };
  await tellOfEdit(
    concerned.filter((one) => !hasBlocked(one)),
    { ...headline, actorId },
  );
  // Blocking a co-host must not cost anyone the news of a friend's plan, so they get it with no name in it.
  await tellOfEdit(concerned.filter(hasBlocked), {
    ...headline,
    kind: kind === 'plan_cancelled' ? 'plan_called_off' : kind,
  });
  if (kind !== 'plan_changed' || hasLostDates(before, after, ctx.clock.now()))
    await recordTelling(ctx, after, kind, { date, actorId });
  const occasion = kind === 'poll_confirmed' ? 'invitation' : 'update';
  await mailPlan(ctx, after, without(after.participants), occasion, { ...headline, actorId, evenIfOff });
  await mailPlan(ctx, after, keepers, 'answer_kept', { ...headline, kind: keptKind, actorId, evenIfOff });
  const left = new Set(seriesDatesOf(after));
  await retract(ctx, before, { dates: seriesDatesOf(before).filter((date) => !left.has(date)) });
}

/** The plan has a new host, and may have lost its place and description. Nobody is told of one that is over. */
async function announceHandover(ctx: Context, plan: PlanState): Promise<void> {
  if (!isUpcoming(plan, ctx.clock.now())) return;
  const evenIfOff = accountIdsOf(plan.participants.filter(isComingToAnyDate));
  const interested = plan.participants.filter(isInterested);
  await retract(ctx, plan, { kind: ['plan_new_host', 'co_host_named'] });
  await tell(ctx, plan, [{ userId: plan.hostId }], 'plan_inherited');
  await tell(ctx, plan, interested, 'plan_new_host', { actorId: plan.hostId, evenIfOff });
  // Those who blocked the new host never hear from them, so they get the same news with no name in it.
  const blockerIds = await findBlockers(ctx, plan.hostId);
  const blockers = interested.filter(({ userId }) => blockerIds.includes(userId ?? ''));
  await tell(ctx, plan, blockers, 'plan_new_host', { evenIfOff });
  await mailPlan(ctx, plan, plan.participants, 'update', { evenIfOff });
}

export async function announceComingsAndGoings(
  ctx: Context,
  plan: PlanState,
  { arrived, gone }: Record<'arrived' | 'gone', Participant[]>,
  actorId?: string,
): Promise<void> {
  if (arrived.length + gone.length === 0) return;
  const now = ctx.clock.now();
  const kind = plan.timing ? 'event_invitation' : 'poll_invitation';
  await tell(ctx, plan, arrived, kind, { actorId, when: nextWhenOf(plan, now) });
  await mailPlan(ctx, plan, arrived, 'invitation', { actorId });
  const returning = accountIdsOf(arrived);
  if (returning.length > 0) await withdraw(ctx, { topic: plan.id, kind: 'plan_left', actorId: returning });
  if (isStillAhead(plan, now)) await mailPlan(ctx, { ...plan, state: 'cancelled' }, gone, 'parting', { actorId });
  await retract(ctx, plan, { from: gone });
}

/** A seat that comes free on only some dates of a series is announced with its date. */
export async function announceSeats(ctx: Context, plan: PlanState, { gained, lost, on }: SeatChanges): Promise<void> {
  if (gained.length + lost.length === 0) return;
  const dates = heldDatesOf(plan, ctx.clock.now());
  const isDoneWaiting = (one: Participant) => dates.every(({ date }) => standingOf(plan, one, date) !== 'waiting');
  await retract(ctx, plan, { from: gained.filter(isDoneWaiting), kind: ['seat_lost'] });
  await retract(ctx, plan, { from: lost, kind: ['seat_freed'] });
  await tell(ctx, plan, lost, 'seat_lost');
  const forGood = new Set(on().gained.filter((one) => gained.includes(one)));
  await tell(ctx, plan, [...forGood], 'seat_freed');
  for (const date of dates) {
    await retract(ctx, plan, { from: on(date.date).lost, kind: ['date_seat_freed'], dates: [date.date] });
    const forOnce = on(date.date).gained.filter((one) => !forGood.has(one));
    await tell(ctx, plan, forOnce, 'date_seat_freed', aboutDate(plan, date));
  }
}

const QUESTIONS: NotificationKind[] = ['event_invitation', 'poll_invitation', 'answer_reminder', 'plan_moved'];

/** Tells the hosts of an answer, and takes back the notifications that asked for it. A guest has no `userId`. */
export async function announceAnswer(ctx: Context, plan: PlanState, userId?: string, date?: PlainDate): Promise<void> {
  await tell(ctx, plan, hostsOf(plan), 'plan_answer', { actorId: userId });
  if (!userId) return;
  await withdraw(ctx, { userId, kind: QUESTIONS, topic: plan.id });
  // An answer for the series may have replaced the question about a moved date too.
  const me = findMember(plan, userId);
  const moved = (Object.keys(plan.exceptions) as PlainDate[]).filter((one) => me?.dates[one]?.status !== 'invited');
  await retract(ctx, plan, { from: [{ userId }], kind: ['date_moved'], dates: date ? [date] : moved });
}
