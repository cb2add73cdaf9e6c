import { type Entry, writeCalendar } from '#core/icalendar/write/write-calendar.ts';
import { fold } from '#core/text/fold.ts';
import { DAY } from '#core/time/instant.ts';
import type { Context } from '#server/platform/context.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import type { FileReply } from '#server/platform/http/router.ts';
import { accessPlans } from './access.ts';
import { datesOfPlan, type PlanState, standingsOf } from './plan.ts';

export function entryFor({ config }: Context, plan: PlanState, url = `${config.publicUrl}/events/${plan.id}`): Entry {
  const { id, sequence, changedAt, title, description, location, timeZone, timing, exceptions } = plan;
  if (!timing) throw new ApiError('date_not_set');
  const status = plan.state === 'cancelled' ? 'CANCELLED' : 'CONFIRMED';
  return {
    uid: `${id}@bientot`,
    sequence,
    changedAt,
    status,
    title,
    description,
    location,
    url,
    timeZone,
    timing,
    exceptions,
  };
}

export function presentDownload(ctx: Context, plan: PlanState, url?: string): FileReply {
  const name =
    fold(plan.title)
      .match(/[a-z0-9]+/g)
      ?.join('-') ?? 'plan';
  return { name: `${name}.ics`, bytes: writeCalendar('PUBLISH', [entryFor(ctx, plan, url)]) };
}

const FEED_KEEPS = 90 * DAY;

/** Only the dates that its owner is coming to, or may. */
export async function presentFeed(ctx: Context, owner: UserRow): Promise<FileReply> {
  const invitations = await accessPlans(ctx, owner, {
    start: ctx.clock.now() - FEED_KEEPS,
    end: Number.MAX_SAFE_INTEGER,
  });
  const entries = invitations.flatMap(({ plan, me }): Entry[] => {
    const standingsOn = standingsOf(plan);
    const dates = datesOfPlan(plan).map(({ date }) => ({ date, status: standingsOn(date).get(me.id)?.status }));
    const absences = dates.filter(({ status }) => status !== 'accepted' && status !== 'maybe');
    if (plan.state !== 'confirmed' || absences.length === dates.length) return [];
    const exceptions = {
      ...plan.exceptions,
      ...Object.fromEntries(absences.map(({ date }) => [date, 'skipped' as const])),
    };
    return [
      {
        ...entryFor(ctx, plan),
        exceptions,
        status: dates.some(({ status }) => status === 'accepted') ? 'CONFIRMED' : 'TENTATIVE',
      },
    ];
  });
  return { bytes: writeCalendar('PUBLISH', entries, 'Bientôt') };
}
