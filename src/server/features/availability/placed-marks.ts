import type { Mark } from '#core/availability/schedule.ts';
import { slotOn } from '#core/availability/slots.ts';
import { hoursOfFreeDays } from '#core/availability/usual-hours.ts';
import { mapInSteps } from '#core/steps.ts';
import { instantsOf } from '#core/time/calendar-page.ts';
import { ianaZone } from '#core/time/iana-zone.ts';
import type { Interval } from '#core/time/interval.ts';
import type { Zone } from '#core/time/zone.ts';
import { fromJson } from '#server/platform/db/json.ts';
import type { RangeMarkRow, SlotMarkRow } from './rows.ts';

export type PlacedRangeMark = RangeMarkRow & Interval;

export function placeRangeMark(zone: Zone, mark: RangeMarkRow): PlacedRangeMark {
  const { firstDate, lastDate, startsAt, endsAt } = mark;
  return {
    ...mark,
    ...(firstDate && lastDate
      ? instantsOf(zone, { first: firstDate, last: lastDate })
      : { start: startsAt, end: endsAt }),
  };
}

type Habits = Pick<RangeMarkRow, 'timeZone' | 'usualHours'>;

/** Turns stored marks into a schedule's marks and notes, placed by their owner's present zone and usual hours. */
export function* placeMarks(now: Habits, slotRows: SlotMarkRow[], rangeRows: RangeMarkRow[]) {
  const zone = ianaZone(now.timeZone);
  const slots = yield* mapInSteps(slotRows, (row) => ({ row, time: slotOn(zone, row.date, row.slot) }));
  const ofSlots = slots.flatMap(({ row: { status, setAt, timeZone, date, slot }, time: { start, end } }): Mark[] => {
    const setOver = timeZone === now.timeZone ? undefined : [slotOn(ianaZone(timeZone), date, slot)];
    return status === 'none' ? [] : [{ start, end, status, setAt, setOver, isSlot: true }];
  });
  const ofRanges = yield* mapInSteps(rangeRows, (row): Mark => {
    const { start, end, status, setAt, note } = placeRangeMark(zone, row);
    const isWholeDays = row.kind === 'days';
    const hasMoved = isWholeDays && (row.timeZone !== now.timeZone || row.usualHours !== now.usualHours);
    return { start, end, status, setAt, note, isWholeDays, setOver: hasMoved ? hoursWhenSet(row) : undefined };
  });
  const notes = slots.flatMap(({ row: { note, notedAt }, time: { start, end } }) =>
    note ? { start, end, note, setAt: notedAt } : [],
  );
  return { marks: [...ofSlots, ...ofRanges], notes };
}

function hoursWhenSet({ usualHours, timeZone, startsAt, endsAt }: RangeMarkRow): Interval[] {
  return hoursOfFreeDays(usualHours && fromJson(usualHours), ianaZone(timeZone), { start: startsAt, end: endsAt });
}
