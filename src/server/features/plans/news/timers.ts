import { bookingOn } from '#core/plans/attendance.ts';
import { heldDatesOf, nextDateOf } from '#core/plans/dates.ts';
import type { Occurrence } from '#core/plans/occurrences.ts';
import { hasVoted, type PlanState } from '#core/plans/plan.ts';
import { ianaZone } from '#core/time/iana-zone.ts';
import { DAY, HOUR, type Instant } from '#core/time/instant.ts';
import { dateAt, instantOn } from '#core/time/zone.ts';
import { findBlockers } from '#server/features/friends/block-access.ts';
import type { NotificationRow } from '#server/features/notifications/rows.ts';
import type { Context } from '#server/platform/context.ts';
import { bringJobForward, cancelJob, type JobKind, scheduleJob, takeRunningJob } from '#server/platform/jobs/queue.ts';
import { withPlanLock } from '../lock.ts';
import { findHost, findPlan } from '../queries.ts';
import { aboutDate, retract, tell, whenOf } from './tell.ts';

export const DEADLINE_JOB = 'close poll';

const REMINDER_LEAD = 2 * HOUR;
/** The reminder of a whole day comes on the evening before, and not in the middle of the night. */
const ALL_DAY_REMINDER_LEAD = 6 * HOUR;
const NUDGE_LEAD = DAY;

export const reminderLeadOf = (isAllDay: boolean) => (isAllDay ? ALL_DAY_REMINDER_LEAD : REMINDER_LEAD);

const reminderTimeOf = ({ start, isAllDay }: Occurrence) => start - reminderLeadOf(isAllDay);

/** Answers are needed by the deadline, or else by the first date or option. So a series asks for them only once. */
const answersDueOf = ({ deadline, span }: PlanState) => deadline ?? span.start;

const NUDGE_HOURS = { earliest: 8 * HOUR, instead: 18 * HOUR, latest: 22 * HOUR };

/** A day before whole days is midnight. So a nudge that would come at night comes on the evening before. */
function nudgeTimeOf(plan: PlanState): Instant {
  const zone = ianaZone(plan.timeZone);
  const time = answersDueOf(plan) - NUDGE_LEAD;
  const date = dateAt(zone, time - NUDGE_HOURS.earliest);
  return time > instantOn(zone, date, NUDGE_HOURS.latest) ? instantOn(zone, date, NUDGE_HOURS.instead) : time;
}

function setTimer(ctx: Context, name: string, { id, state }: PlanState, time?: Instant | null): Promise<void> {
  const isWanted = time && time > ctx.clock.now() && state !== 'cancelled';
  return isWanted ? scheduleJob(ctx, name, id, time) : cancelJob(ctx, name, id);
}

function nextReminderOf(plan: PlanState, now: Instant): Instant | undefined {
  const next = nextDateOf(plan, now, (date) => reminderTimeOf(date) > now);
  return next && reminderTimeOf(next);
}

/**
 * For a plan whose instants have moved. The reminder is only ever moved earlier, so that one which is already due is not
 * lost. If it should have been later, its job finds nothing due and sets itself again.
 */
export async function bringReminderForward(ctx: Context, plan: PlanState): Promise<void> {
  const time = nextReminderOf(plan, ctx.clock.now());
  if (time) await bringJobForward(ctx, reminderJob.name, plan.id, time);
}

/** A timer is set again only if its time has changed. Otherwise a job that is due but has not yet run would be dropped. */
export async function setTimers(ctx: Context, before: PlanState, after: PlanState): Promise<void> {
  const now = ctx.clock.now();
  const hasMoved = (timeOf: (plan: PlanState) => unknown) =>
    before.participants.length === 0 || before.state !== after.state || timeOf(before) !== timeOf(after);
  if (hasMoved(({ deadline }) => deadline))
    await setTimer(ctx, DEADLINE_JOB, after, after.state === 'polling' ? after.deadline : null);
  if (hasMoved(answersDueOf)) await setTimer(ctx, nudgeJob.name, after, nudgeTimeOf(after));
  if (hasMoved((plan) => nextReminderOf(plan, now)))
    await setTimer(ctx, reminderJob.name, after, nextReminderOf(after, now));
}

/** The job's work and its removal share one transaction, so the work happens exactly once, even across a crash. */
export function planJob(name: string, work: (ctx: Context, plan: PlanState, now: Instant) => Promise<void>): JobKind {
  return {
    name,
    lane: 'timed',
    ownerOf: ({ db }, id) => findHost(db, id),
    run: (ctx, id) =>
      withPlanLock(ctx, id, async (ctx) => {
        const plan = (await takeRunningJob(ctx, name, id)) && (await findPlan(ctx.db, { id }));
        if (plan && plan.state !== 'cancelled') await work(ctx, plan, ctx.clock.now());
      }),
  };
}

export const reminderJob: JobKind = planJob('remind of plan', async (ctx, plan, now) => {
  const due = heldDatesOf(plan, now, now + DAY).findLast((date) => reminderTimeOf(date) <= now && date.start > now);
  await setTimer(ctx, reminderJob.name, plan, nextReminderOf(plan, now));
  if (!due) return;
  const coming = plan.participants.filter((one) => bookingOn(plan, one, due.date));
  if (!plan.timing?.isRecurring) return tell(ctx, plan, coming, 'event_reminder', { when: whenOf(plan, due) });
  await retract(ctx, plan, { kind: ['series_reminder'] });
  await tell(ctx, plan, coming, 'series_reminder', aboutDate(plan, due));
});

export const nudgeJob = planJob('ask for answers', async (ctx, plan, now) => {
  const blockers = await findBlockers(ctx, plan.hostId);
  const silent = plan.participants.filter(
    (one) => (plan.timing ? one.status === 'invited' : !hasVoted(one)) && !blockers.includes(one.userId ?? ''),
  );
  if (answersDueOf(plan) > now) await tell(ctx, plan, silent, 'answer_reminder');
});

/** It is read from the plan as it is now. The reminder itself names a whole day by its date, which has no zone. */
export async function findReminderEnd(
  ctx: Context,
  { kind, topic }: Pick<NotificationRow, 'kind' | 'topic'>,
): Promise<Instant | undefined> {
  const [id = '', date] = topic.split('/');
  const plan = await findPlan(ctx.db, { id });
  if (!plan) return undefined;
  if (kind === 'answer_reminder') {
    // A host may remind when the first of the options, or of the dates, has already gone by.
    const now = ctx.clock.now();
    const end = plan.timing ? nextDateOf(plan, now, ({ start }) => start > now)?.start : plan.span.end;
    return end && Math.min(plan.deadline ?? end, end);
  }
  return heldDatesOf(plan, ctx.clock.now()).find((one) => !date || one.date === date)?.start;
}
