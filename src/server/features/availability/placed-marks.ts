import type { Mark } from '../../../core/availability/schedule.ts';
import { slotOn } from '../../../core/availability/slots.ts';
import { instantsOf } from '../../../core/time/calendar-page.ts';
import type { Interval } from '../../../core/time/interval.ts';
import type { Zone } from '../../../core/time/zone.ts';
import type { RangeMarkRow, SlotMarkRow } from '../../platform/db/rows/availability.ts';

export type PlacedRangeMark = RangeMarkRow & Interval;

/** A mark with its instants in its owner's present zone. */
export type PlacedMark = Mark & { note: string | null; isSlot?: boolean };

export function placeRangeMark(zone: Zone, mark: RangeMarkRow): PlacedRangeMark {
  const { firstDate, lastDate, startsAt, endsAt } = mark;
  return {
    ...mark,
    ...(firstDate && lastDate
      ? instantsOf(zone, { first: firstDate, last: lastDate })
      : { start: startsAt, end: endsAt }),
  };
}

export function placeSlotMark(zone: Zone, { date, slot, status, note, setAt }: SlotMarkRow): PlacedMark {
  const { start, end } = slotOn(zone, date, slot);
  return { start, end, status, note, setAt, isSlot: true };
}
