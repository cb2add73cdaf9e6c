import type { Mark, Note } from '../../../core/availability/schedule.ts';
import { slotOn } from '../../../core/availability/slots.ts';
import { instantsOf } from '../../../core/time/calendar-page.ts';
import type { Interval } from '../../../core/time/interval.ts';
import type { Zone } from '../../../core/time/zone.ts';
import type { RangeMarkRow, SlotMarkRow } from '../../platform/db/rows/availability.ts';

export type PlacedRangeMark = RangeMarkRow & Interval;

/** A mark with its instants in its owner's present zone. */
export type PlacedMark = Mark & { isSlot?: boolean };

export function placeRangeMark(zone: Zone, mark: RangeMarkRow): PlacedRangeMark {
  const { firstDate, lastDate, startsAt, endsAt } = mark;
  return {
    ...mark,
    ...(firstDate && lastDate
      ? instantsOf(zone, { first: firstDate, last: lastDate })
      : { start: startsAt, end: endsAt }),
  };
}

/** Rows of marked slots and ranges, as a schedule takes them. */
export function placeMarks(zone: Zone, slotRows: SlotMarkRow[], rangeRows: RangeMarkRow[]) {
  const marks: PlacedMark[] = [];
  const notes: Note[] = [];
  for (const { date, slot, status, note, setAt } of slotRows) {
    const { start, end } = slotOn(zone, date, slot);
    if (status !== 'none') marks.push({ start, end, status, note, setAt, isSlot: true });
    else if (note) notes.push({ start, end, note });
  }
  const ranges = rangeRows.map((row) => ({ ...placeRangeMark(zone, row), isWholeDays: row.kind === 'days' }));
  return { marks: [...marks, ...ranges], notes };
}
