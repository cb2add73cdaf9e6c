import { randomUUID } from 'node:crypto';
import type { marks } from '#contract/availability/marks.ts';
import { MAX_FREE_UNTIL_HOURS, MAX_RANGE_DAYS, MAX_RANGE_MARKS } from '#contract/limits.ts';
import type { Body } from '#contract/route.ts';
import { ownHorizon } from '#core/availability/horizon.ts';
import { instantsOf } from '#core/time/calendar-page.ts';
import { ianaZone } from '#core/time/iana-zone.ts';
import { DAY, HOUR, type Instant, MINUTE, roundDown } from '#core/time/instant.ts';
import { type Interval, lengthOf, overlaps } from '#core/time/interval.ts';
import type { Context } from '#server/platform/context.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { ApiError, InvalidInput } from '#server/platform/http/api-error.ts';
import { changeAvailability } from './change-actions.ts';
import { accessRangeMarks, type OwnRangeMark } from './mark-access.ts';
import { deleteRangeMark, deleteRangeMarksOfKind, insertRangeMark } from './mark-queries.ts';
import { type PlacedRangeMark, placeRangeMark } from './placed-marks.ts';
import { findRoutine } from './routine-queries.ts';
import type { RangeMarkRow } from './rows.ts';

export function withMarksOf<T>(
  ctx: Context,
  userId: string,
  change: { range: Interval; isNews?: boolean },
  work: (ctx: Context) => Promise<T>,
): Promise<T> {
  return changeAvailability(ctx, { userIds: [userId], ...change }, work);
}

/** Clearing a mark soon after it was set mends a slip. It frees no time that friends had counted as taken. */
export const hasStood = (ctx: Context, { setAt }: { setAt: Instant }) => ctx.clock.now() - setAt >= HOUR;

export function refuseOutsideHorizon(ctx: Context, user: UserRow, intervals: Interval[], field: string): void {
  const horizon = ownHorizon(ianaZone(user.timeZone), ctx.clock.now());
  if (!intervals.every((interval) => overlaps(interval, horizon))) throw new ApiError('outside_horizon', { field });
}

export function markRange(ctx: Context, user: UserRow, mark: Body<typeof marks.markRange>): Promise<PlacedRangeMark> {
  const { from = 0, to = 0, firstDate = null, lastDate = null, status, note, clientId = null } = mark;
  const range =
    firstDate && lastDate
      ? instantsOf(ianaZone(user.timeZone), { first: firstDate, last: lastDate })
      : { start: from, end: to };
  const field = lastDate ? 'lastDate' : 'to';
  if (lengthOf(range) <= 0) throw InvalidInput.of(field, 'range_reversed');
  if (lengthOf(range) > MAX_RANGE_DAYS * DAY) throw InvalidInput.of(field, 'range_too_long', MAX_RANGE_DAYS);
  if (range.end <= ctx.clock.now()) throw InvalidInput.of(field, 'already_past');
  refuseOutsideHorizon(ctx, user, [range], field);

  // A correction also frees the time of the mark that it replaces, which may lie anywhere.
  const changed = mark.isCorrection ? ownHorizon(ianaZone(user.timeZone), ctx.clock.now()) : range;
  return withMarksOf(ctx, user.id, { range: changed, isNews: status === 'available' }, async (ctx) => {
    const existing = await accessRangeMarks(ctx, user);
    const retried = existing.find((other) => clientId !== null && other.clientId === clientId);
    if (retried && !mark.isCorrection) return retried;
    if (retried) await deleteRangeMark(ctx.db, { id: retried.id, userId: user.id });
    else if (existing.length >= MAX_RANGE_MARKS) throw new ApiError('too_many_marks', { limit: MAX_RANGE_MARKS });
    return addRangeMark(ctx, user, range, {
      kind: lastDate ? 'days' : 'time',
      firstDate,
      lastDate,
      status,
      note: note || null,
      clientId,
    });
  });
}

/** Checks the end of something that starts now and expires by itself, such as "I'm free until…". */
export function checkUntil(now: Instant, until: Instant, field: string): void {
  if (until <= now) throw InvalidInput.of(field, 'already_past');
  if (until > now + MAX_FREE_UNTIL_HOURS * HOUR) throw InvalidInput.of(field, 'too_far_ahead', MAX_FREE_UNTIL_HOURS);
}

export function markFreeUntil(ctx: Context, user: UserRow, { until, note }: Body<typeof marks.freeUntil>) {
  const now = ctx.clock.now();
  checkUntil(now, until, 'until');
  const range = { start: now, end: now + MAX_FREE_UNTIL_HOURS * HOUR };
  return withMarksOf(ctx, user.id, { range, isNews: true }, async (ctx) => {
    await deleteRangeMarksOfKind(ctx.db, { userId: user.id, kind: 'free_until' });
    const mark = { firstDate: null, lastDate: null, note: note || null, clientId: null };
    return addRangeMark(
      ctx,
      user,
      { start: roundDown(now, MINUTE), end: until },
      { ...mark, kind: 'free_until', status: 'available' },
    );
  });
}

export function clearRange(ctx: Context, mark: OwnRangeMark): Promise<void> {
  const { id, userId, start, end } = mark;
  const change = { range: { start, end }, isNews: hasStood(ctx, mark) };
  return withMarksOf(ctx, userId, change, (ctx) => deleteRangeMark(ctx.db, { id, userId }));
}

type Details = Omit<RangeMarkRow, 'id' | 'userId' | 'startsAt' | 'endsAt' | 'setAt' | 'timeZone' | 'usualHours'>;

async function addRangeMark(ctx: Context, user: UserRow, { start, end }: Interval, details: Details) {
  const { usualHours } = await findRoutine(ctx.db, user.id);
  const row = {
    ...details,
    timeZone: user.timeZone,
    usualHours,
    id: randomUUID(),
    userId: user.id,
    startsAt: start,
    endsAt: end,
    setAt: ctx.clock.now(),
  };
  await insertRangeMark(ctx.db, row);
  return placeRangeMark(ianaZone(user.timeZone), row);
}
