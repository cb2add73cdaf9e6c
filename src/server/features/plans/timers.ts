import type { Occurrence } from '#core/plans/occurrences.ts';
import { DAY, HOUR, type Instant } from '#core/time/instant.ts';
import { findBlockers } from '#server/features/friends/block-access.ts';
import type { Context } from '#server/platform/context.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import { bringJobForward, cancelJob, type JobKind, scheduleJob, takeRunningJob } from '#server/platform/jobs/queue.ts';
import { datesOfPlan, hasVoted, type PlanState, planLockOf, standingsOf, upcomingDatesOf, whenOf } from './plan.ts';
import { findPlan } from './queries.ts';
import { aboutDate, retract, tell } from './tell.ts';

export const DEADLINE_JOB = 'close poll';

const REMINDER_LEAD = 2 * HOUR;
/** For a whole day, the evening before and not the middle of the night. */
const ALL_DAY_REMINDER_LEAD = 6 * HOUR;
const NUDGE_LEAD = DAY;

const reminderTimeOf = ({ start, isAllDay }: Occurrence) => start - (isAllDay ? ALL_DAY_REMINDER_LEAD : REMINDER_LEAD);

/** When answers are needed by. A series asks only once, for its first date. */
const answersDueOf = (plan: PlanState) =>
  plan.deadline ?? (plan.timing ? datesOfPlan(plan) : plan.options)[0]?.start ?? 0;

function setTimer(
  ctx: Context,
  name: string,
  { id, state }: PlanState,
  time: Instant | null | undefined,
): Promise<void> {
  return time && time > ctx.clock.now() && state !== 'cancelled'
    ? scheduleJob(ctx, name, id, time)
    : cancelJob(ctx, name, id);
}

function nextReminderOf(plan: PlanState, now: Instant): Instant | undefined {
  return upcomingDatesOf(plan, now)
    .map(reminderTimeOf)
    .find((time) => time > now);
}

function planReminder(ctx: Context, plan: PlanState): Promise<void> {
  return setTimer(ctx, reminderJob.name, plan, nextReminderOf(plan, ctx.clock.now()));
}

/**
 * For a plan whose instants have moved. The reminder is only ever moved earlier, so that one which is already due is not
 * lost. If it should have been later, its job finds nothing due and sets itself again.
 */
export async function bringReminderForward(ctx: Context, plan: PlanState): Promise<void> {
  const time = nextReminderOf(plan, ctx.clock.now());
  if (time) await bringJobForward(ctx, reminderJob.name, plan.id, time);
}

/** Only what moved is set again: a job that is due but has not run yet must not be dropped by someone's answer. */
export async function planTimers(ctx: Context, before: PlanState, after: PlanState): Promise<void> {
  const hasMoved = (timeOf: (plan: PlanState) => unknown) =>
    before.people.length === 0 || before.state !== after.state || timeOf(before) !== timeOf(after);
  if (hasMoved(({ deadline }) => deadline))
    await setTimer(ctx, DEADLINE_JOB, after, after.state === 'polling' ? after.deadline : null);
  if (hasMoved(answersDueOf)) await setTimer(ctx, nudgeJob.name, after, answersDueOf(after) - NUDGE_LEAD);
  if (
    hasMoved((plan) =>
      datesOfPlan(plan)
        .map(({ start, isSkipped }) => isSkipped || start)
        .join(),
    )
  )
    await planReminder(ctx, after);
}

/** Its work and its own removal share one transaction, so it happens exactly once, whatever crashes. */
export function planJob(
  name: string,
  work: (ctx: Context, plan: PlanState, now: Instant) => Promise<unknown>,
): JobKind {
  return {
    name,
    run: (ctx, id) =>
      inTransaction(ctx, planLockOf(id), async (ctx) => {
        const plan = (await takeRunningJob(ctx, name, id)) && (await findPlan(ctx.db, { id }));
        if (plan && plan.state !== 'cancelled') await work(ctx, plan, ctx.clock.now());
      }),
  };
}

export const reminderJob = planJob('remind of plan', async (ctx, plan, now) => {
  const due = upcomingDatesOf(plan, now).findLast((date) => reminderTimeOf(date) <= now && date.start > now);
  await planReminder(ctx, plan);
  if (!due) return;
  const standings = standingsOf(plan)(due.date);
  const coming = plan.people.filter(({ id }) => ['accepted', 'maybe'].includes(standings.get(id)?.status ?? ''));
  if (!plan.timing?.isRecurring) return tell(ctx, plan, coming, 'event_reminder', { when: whenOf(plan, due) });
  await retract(ctx, plan, { kind: ['series_reminder'] });
  await tell(ctx, plan, coming, 'series_reminder', aboutDate(plan, due));
});

export const nudgeJob = planJob('ask for answers', async (ctx, plan, now) => {
  const blockers = await findBlockers(ctx, plan.hostId);
  const silent = plan.people.filter(
    (person) =>
      (plan.timing ? person.status === 'invited' : !hasVoted(person)) && !blockers.includes(person.userId ?? ''),
  );
  if (answersDueOf(plan) > now) await tell(ctx, plan, silent, 'answer_reminder');
});
