import { randomUUID } from 'node:crypto';
import { MAX_FREE_UNTIL_HOURS, MAX_RANGE_DAYS, MAX_RANGE_MARKS } from '../../../contract/limits.ts';
import type { marks } from '../../../contract/marks.ts';
import type { Body } from '../../../contract/route.ts';
import { ownHorizon } from '../../../core/availability/horizon.ts';
import { slotOn } from '../../../core/availability/slots.ts';
import { instantsOf } from '../../../core/time/calendar-page.ts';
import { ianaZone } from '../../../core/time/iana-zone.ts';
import { DAY, HOUR, type Instant, MINUTE, roundDown } from '../../../core/time/instant.ts';
import { hullOf, type Interval, lengthOf, overlaps } from '../../../core/time/interval.ts';
import type { Context } from '../../platform/context.ts';
import type { UserRow } from '../../platform/db/rows/accounts.ts';
import type { RangeMarkRow, SlotMarkRow } from '../../platform/db/rows/availability.ts';
import { ApiError, InvalidInput } from '../../platform/http/api-error.ts';
import { accessAvailabilityOf, type VisibleSlot } from './access.ts';
import { changeAvailability } from './change-actions.ts';
import { accessRangeMarks, type OwnRangeMark } from './mark-access.ts';
import { deleteRangeMarks, deleteSlotMarks, insertRangeMark, listSlotMarks, saveSlotMarks } from './mark-queries.ts';
import { type PlacedRangeMark, placeRangeMark } from './placed-marks.ts';
import { findRoutine } from './routine-queries.ts';

function withMarksOf<T>(ctx: Context, userId: string, range: Interval, work: (ctx: Context) => Promise<T>): Promise<T> {
  return changeAvailability(ctx, { userIds: [userId], range, isNews: true }, work);
}

function refuseOutsideHorizon(ctx: Context, user: UserRow, intervals: Interval[], field: string): void {
  const horizon = ownHorizon(ianaZone(user.timeZone), ctx.clock.now());
  if (!intervals.every((interval) => overlaps(interval, horizon))) throw new ApiError('outside_horizon', { field });
}

const keyOf = ({ date, slot }: Pick<SlotMarkRow, 'date' | 'slot'>) => `${date} ${slot}`;

export async function markSlots(
  ctx: Context,
  user: UserRow,
  { slots, status, note, keepsNote, markedAt = Infinity }: Body<typeof marks.markSlots>,
  field = 'slots',
) {
  const zone = ianaZone(user.timeZone);
  const distinct = new Map(slots.map((which) => [keyOf(which), slotOn(zone, which.date, which.slot)]));
  const times = [...distinct.values()];
  refuseOutsideHorizon(ctx, user, times, field);
  await withMarksOf(ctx, user.id, hullOf(times), async (ctx) => {
    const stored = new Map((await listSlotMarks(ctx.db, [user.id], hullOf(times))).map((row) => [keyOf(row), row]));
    const now = ctx.clock.now();
    const setAt = Math.min(markedAt, now);
    const rows = times.map(({ date, slot }): SlotMarkRow => {
      const blank = { status: 'none', setAt, timeZone: user.timeZone, note: null, notedAt: now } as const;
      // A status that is left alone keeps its time, or it would come to hide what was booked since.
      const newStatus = status !== undefined && { status: status ?? ('none' as const), setAt, timeZone: user.timeZone };
      const newNote = !keepsNote && { note: note || null, notedAt: now };
      return { userId: user.id, date, slot, ...blank, ...stored.get(keyOf({ date, slot })), ...newStatus, ...newNote };
    });
    const isEmpty = (row: SlotMarkRow) => row.status === 'none' && row.note === null;
    await deleteSlotMarks(ctx.db, user.id, rows.filter(isEmpty));
    await saveSlotMarks(
      ctx.db,
      rows.filter((row) => !isEmpty(row)),
    );
  });
}

/** Gives the slot as it now stands, which after clearing is whatever lies below. */
export async function markSlot(ctx: Context, user: UserRow, mark: Body<typeof marks.markSlot>): Promise<VisibleSlot> {
  await markSlots(ctx, user, { ...mark, slots: [mark] }, 'date');
  const slot = slotOn(ianaZone(user.timeZone), mark.date, mark.slot);
  const own = await accessAvailabilityOf(ctx, user, user.id, slot);
  return own.slots()[0] ?? { ...slot, status: 'unknown' };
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

  return withMarksOf(ctx, user.id, range, async (ctx) => {
    const existing = await accessRangeMarks(ctx, user);
    const retried = existing.find((other) => clientId !== null && other.clientId === clientId);
    if (retried) return retried;
    if (existing.length >= MAX_RANGE_MARKS) throw new ApiError('too_many_marks', { limit: MAX_RANGE_MARKS });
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

/** For whatever starts now and ends by itself. */
export function checkUntil(now: Instant, until: Instant, field: string): void {
  if (until <= now) throw InvalidInput.of(field, 'already_past');
  if (until > now + MAX_FREE_UNTIL_HOURS * HOUR) throw InvalidInput.of(field, 'too_far_ahead', MAX_FREE_UNTIL_HOURS);
}

export function markFreeUntil(ctx: Context, user: UserRow, { until, note }: Body<typeof marks.freeUntil>) {
  const now = ctx.clock.now();
  checkUntil(now, until, 'until');
  return withMarksOf(ctx, user.id, { start: now, end: now + MAX_FREE_UNTIL_HOURS * HOUR }, async (ctx) => {
    await deleteRangeMarks(ctx.db, { userId: user.id, kind: 'free_until' });
    const mark = { firstDate: null, lastDate: null, note: note || null, clientId: null };
    return addRangeMark(
      ctx,
      user,
      { start: roundDown(now, MINUTE), end: until },
      { ...mark, kind: 'free_until', status: 'available' },
    );
  });
}

export function clearRange(ctx: Context, { id, userId, start, end }: OwnRangeMark): Promise<void> {
  return withMarksOf(ctx, userId, { start, end }, (ctx) => deleteRangeMarks(ctx.db, { id, userId }));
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
  return placeRangeMark(ianaZone(user.timeZone), await insertRangeMark(ctx.db, row));
}
