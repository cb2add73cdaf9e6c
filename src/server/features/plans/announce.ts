import type { NotificationKind } from '#contract/notifications/kinds.ts';
import type { Instant } from '#core/time/instant.ts';
import type { PlainDate } from '#core/time/plain-date.ts';
import { findBlockers } from '#server/features/friends/block-access.ts';
import { type News, withdraw } from '#server/features/notifications/actions.ts';
import type { Context } from '#server/platform/context.ts';
import type { When } from '#server/platform/locales/when.ts';
import { mailPlan } from './mail.ts';
import { datesOfPlan, type Invitee, type PlanState, standingsOf, upcomingDatesOf, whenOf } from './plan.ts';
import { type SeatChanges, seatMoves } from './seats.ts';
import { aboutDate, retract, tell } from './tell.ts';

export function isStillAhead(plan: PlanState, now: Instant): boolean {
  return plan.state === 'polling' || upcomingDatesOf(plan, now).length > 0;
}

interface Headline extends Partial<News> {
  kind: NotificationKind;
}

/** The one thing worth telling those who were already invited, if any. */
function headlineOf(
  before: PlanState,
  after: PlanState,
  actorId: string | undefined,
  now: Instant,
): Headline | undefined {
  const when = nextWhenOf(after, now);
  const ending = actorId ? 'plan_cancelled' : 'poll_called_off';
  if (after.state === 'cancelled') return isStillAhead(before, now) ? { kind: ending } : undefined;
  if (before.state !== after.state) return { kind: 'poll_confirmed', when };
  const differs = (field: keyof PlanState) => JSON.stringify(before[field]) !== JSON.stringify(after[field]);
  const hostsAnswer = ({ people, hostId }: PlanState) => people.find(({ userId }) => userId === hostId)?.answeredAt;
  if (differs('timing') || differs('timeZone'))
    return { kind: hostsAnswer(before) === hostsAnswer(after) ? 'plan_changed' : 'plan_moved', when };
  const isReworded = differs('title') || differs('description') || differs('location');
  return isReworded ? { kind: 'plan_changed' } : dateHeadlineOf(before, after);
}

function dateHeadlineOf(before: PlanState, after: PlanState): Headline | undefined {
  const changed = datesOfPlan(after).find(
    ({ date }) => JSON.stringify(before.exceptions[date]) !== JSON.stringify(after.exceptions[date]),
  );
  if (!changed) return undefined;
  return { kind: changed.isSkipped ? 'date_skipped' : 'date_moved', ...aboutDate(after, changed) };
}

export function nextWhenOf(plan: PlanState, now: Instant): When | undefined {
  const [next] = upcomingDatesOf(plan, now);
  return next && whenOf(plan, next);
}

/** These replace all earlier news of the plan, which is no longer true. */
const SUPERSEDING: NotificationKind[] = ['plan_cancelled', 'poll_called_off', 'poll_confirmed', 'plan_moved'];

export async function announceChange(
  ctx: Context,
  before: PlanState,
  after: PlanState,
  actorId: string | undefined,
): Promise<void> {
  const now = ctx.clock.now();
  const isIn = (plan: PlanState) => (person: Invitee) => plan.people.some(({ id }) => id === person.id);
  const [staying, arrived] = [
    after.people.filter(isIn(before)),
    after.people.filter((person) => !isIn(before)(person)),
  ];
  const gone = before.people.filter((person) => !isIn(after)(person));

  const headline = before.people.length > 0 && headlineOf(before, after, actorId, now);
  if (headline) {
    if (SUPERSEDING.includes(headline.kind)) await retract(ctx, before);
    if (headline.topic) await withdraw(ctx, { topic: headline.topic });
    // A poll that decides for itself has no actor whose blockers would be spared.
    const blockers = await findBlockers(ctx, after.hostId);
    const concerned = staying.filter(
      ({ status, userId }) =>
        !blockers.includes(userId ?? '') && !(headline.kind === 'plan_changed' && status === 'declined'),
    );
    await tell(ctx, after, concerned, headline.kind, { ...headline, actorId });
    await mailPlan(ctx, after, staying, headline.kind === 'poll_confirmed' ? 'invitation' : 'update');
  }
  await tell(ctx, after, arrived, after.timing ? 'event_invitation' : 'poll_invitation', {
    actorId,
    when: nextWhenOf(after, now),
  });
  await mailPlan(ctx, after, arrived, 'invitation');
  if (isStillAhead(after, now)) await mailPlan(ctx, { ...after, state: 'cancelled' }, gone, 'parting');
  await retract(ctx, before, { people: gone });
  if (before.timing !== after.timing) await retract(ctx, before, { dates: droppedDates(before, after) });
}

function droppedDates(before: PlanState, after: PlanState): PlainDate[] {
  const kept = new Set(datesOfPlan(after).map(({ date }) => date));
  return datesOfPlan(before).flatMap(({ date }) => (kept.has(date) ? [] : date));
}

/** A place that comes free on only some dates of a series is told with its date. */
export async function announceSeats(
  ctx: Context,
  before: PlanState,
  after: PlanState,
  { gained, lost }: SeatChanges,
): Promise<void> {
  if (gained.length + lost.length === 0) return;
  const dates = upcomingDatesOf(after, ctx.clock.now());
  const standings = standingsOf(after);
  const isDoneWaiting = ({ id }: Invitee) => dates.every(({ date }) => standings(date).get(id)?.status !== 'waiting');
  await retract(ctx, after, { people: gained.filter(isDoneWaiting), kind: ['seat_lost'] });
  await retract(ctx, after, { people: lost, kind: ['seat_freed'] });
  await tell(ctx, after, lost, 'seat_lost');
  const seatedOn = seatMoves(before, after, 'waiting', 'accepted');
  const unseatedOn = seatMoves(before, after, 'accepted', 'waiting');
  const forGood = seatedOn().filter((person) => gained.includes(person));
  await tell(ctx, after, forGood, 'seat_freed');
  for (const date of dates) {
    await retract(ctx, after, { people: unseatedOn(date.date), kind: ['date_seat_freed'], dates: [date.date] });
    const forOnce = seatedOn(date.date).filter((person) => !forGood.includes(person));
    await tell(ctx, after, forOnce, 'date_seat_freed', aboutDate(after, date));
  }
}

const QUESTIONS: NotificationKind[] = ['event_invitation', 'poll_invitation', 'answer_reminder', 'plan_moved'];

/** The host hears of it, and whatever asked this person for an answer has been dealt with. */
export async function announceAnswerTo(
  ctx: Context,
  plan: PlanState,
  { userId }: Pick<Invitee, 'userId'>,
  date?: PlainDate,
): Promise<void> {
  await tell(
    ctx,
    plan,
    plan.people.filter((person) => person.userId === plan.hostId),
    'plan_answer',
    { actorId: userId ?? undefined },
  );
  if (!userId) return;
  await withdraw(ctx, { userId, kind: QUESTIONS, topic: plan.id });
  if (date) await retract(ctx, plan, { people: [{ userId }], kind: ['date_moved'], dates: [date] });
}
