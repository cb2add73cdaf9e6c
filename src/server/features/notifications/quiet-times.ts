import type { Status } from '#core/availability/status.ts';
import { flatten, overlay } from '#core/availability/timeline.ts';
import { hoursAround } from '#core/availability/usual-hours.ts';
import { ianaZone } from '#core/time/iana-zone.ts';
import { type Interval, overlaps } from '#core/time/interval.ts';
import type { Context } from '#server/platform/context.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { accessOwnPreferences } from './access.ts';

/** The quiet times in the next `length`. The push job and the settings page both use this, so they can't disagree. */
export async function listQuietTimes(ctx: Context, user: UserRow, length: number): Promise<Interval[]> {
  const now = ctx.clock.now();
  const range = { start: now, end: now + length };
  const { quietHours, isQuietAfterShifts } = await accessOwnPreferences(ctx, user.id);
  const duties = await ctx.ports.listDuties(ctx, user.id, range);
  const shifts = duties.filter(({ status }) => status === 'busy');
  const rests = isQuietAfterShifts ? duties.filter(({ status }) => status === 'unavailable') : [];
  const nights = hoursAround(Array(7).fill(quietHours), ianaZone(user.timeZone), range);
  const asleep = flatten<Status>(
    [...nights, ...rests].map(({ start, end }) => ({ start, end, status: 'unavailable' })),
  );
  // Someone at work is awake, whatever the hour.
  return overlay(asleep, flatten(shifts)).filter((time) => time.status === 'unavailable' && overlaps(time, range));
}
