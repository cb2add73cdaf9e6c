import { type Entry, writeCalendar } from '#core/icalendar/write/write-calendar.ts';
import { standingOf } from '#core/plans/attendance.ts';
import { datesOf } from '#core/plans/dates.ts';
import type { PlanState } from '#core/plans/plan.ts';
import { fold } from '#core/text/fold.ts';
import { DAY } from '#core/time/instant.ts';
import type { Context } from '#server/platform/context.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import type { FileReply } from '#server/platform/http/router.ts';
import { accessPlans } from '../access.ts';
import type { PlanFeedRow } from '../rows.ts';

export function entryFor({ config }: Context, plan: PlanState, url = `${config.publicUrl}/events/${plan.id}`): Entry {
  const { id, sequence, changedAt, title, description, location, timeZone, timing, exceptions } = plan;
  if (!timing) throw new ApiError('date_not_set');
  const status = plan.state === 'cancelled' ? 'CANCELLED' : 'CONFIRMED';
  const uid = `${id}@bientot`;
  return { uid, sequence, changedAt, status, title, description, location, url, timeZone, timing, exceptions };
}

export function presentDownload(ctx: Context, plan: PlanState, url?: string): FileReply {
  const name =
    fold(plan.title)
      .match(/[a-z0-9]+/g)
      ?.join('-') ?? 'plan';
  return { name: `${name}.ics`, bytes: writeCalendar('PUBLISH', [entryFor(ctx, plan, url)]) };
}

export function presentFeedLink({ config }: Context, { token }: PlanFeedRow) {
  return { url: `${config.publicUrl}/api/plan-feed/${token}/plans.ics` };
}

const FEED_KEEPS = 90 * DAY;

/** The feed holds only the dates that its owner has accepted or may come to. */
export async function presentFeed(ctx: Context, owner: UserRow): Promise<FileReply> {
  const range = { start: ctx.clock.now() - FEED_KEEPS, end: Number.MAX_SAFE_INTEGER };
  const entries = (await accessPlans(ctx, owner, range)).flatMap(({ plan, me }): Entry[] => {
    const dates = datesOf(plan).map(({ date }) => ({ date, status: standingOf(plan, me, date) }));
    const absences = dates.filter(({ status }) => status !== 'accepted' && status !== 'maybe');
    if (plan.state !== 'confirmed' || absences.length === dates.length) return [];
    const skipped = Object.fromEntries(absences.map(({ date }) => [date, 'skipped' as const]));
    const status = dates.some(({ status }) => status === 'accepted') ? 'CONFIRMED' : 'TENTATIVE';
    return [{ ...entryFor(ctx, plan), exceptions: { ...plan.exceptions, ...skipped }, status }];
  });
  return { bytes: writeCalendar('PUBLISH', entries, 'Bientôt') };
}
