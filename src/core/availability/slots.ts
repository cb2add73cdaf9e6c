import { datesIn } from '../time/calendar-page.ts';
import { HOUR } from '../time/instant.ts';
import { type Interval, lengthOf, overlaps } from '../time/interval.ts';
import type { PlainDate } from '../time/plain-date.ts';
import { instantOn, type Zone } from '../time/zone.ts';
import { isOpen, type Status } from './status.ts';
import { slice, type Timeline } from './timeline.ts';

export const SLOT_NAMES = ['morning', 'afternoon', 'evening'] as const;
export type SlotName = (typeof SLOT_NAMES)[number];

export const SLOT_HOURS: Record<SlotName, { from: number; to: number }> = {
  morning: { from: 8, to: 12 },
  afternoon: { from: 12, to: 18 },
  evening: { from: 18, to: 23 },
};

/** The shortest unbroken stretch that makes a mixed slot "partly free". */
export const WORTH_MEETING = 2 * HOUR;

/** When two of these fill as much of a slot, the earlier wins: time known to be taken goes before unknown time. */
const NOT_FREE = ['unavailable', 'busy', 'unknown'] as const;

export interface Slot extends Interval {
  date: PlainDate;
  slot: SlotName;
}

export function slotOn(zone: Zone, date: PlainDate, slot: SlotName): Slot {
  const { from, to } = SLOT_HOURS[slot];
  return { date, slot, start: instantOn(zone, date, from * HOUR), end: instantOn(zone, date, to * HOUR) };
}

/** The whole slots of `zone` that touch `range`, in order. */
export function slotsIn(zone: Zone, range: Interval): Slot[] {
  return datesIn(zone, range)
    .flatMap((date) => SLOT_NAMES.map((slot) => slotOn(zone, date, slot)))
    .filter((slot) => overlaps(slot, range));
}

/** Sums up a slot, or any other stretch of a day, in one status. `timeline` must cover all of it. */
export function summarize(timeline: Timeline, slot: Interval): Status {
  const parts = slice(timeline, slot);
  if (parts.length <= 1) return parts[0]?.status ?? 'unknown';
  // What is left of an evening may be shorter than two hours, so half of a short stretch is enough.
  if (longestOpenStretch(parts) >= Math.min(WORTH_MEETING, lengthOf(slot) / 2)) return 'partly';
  const timeSpent = (status: Status) =>
    parts.reduce((sum, part) => (part.status === status ? sum + lengthOf(part) : sum), 0);
  return NOT_FREE.reduce((most, status) => (timeSpent(status) > timeSpent(most) ? status : most));
}

function longestOpenStretch(parts: Timeline): number {
  let longest = 0;
  let current = 0;
  for (const part of parts) {
    current = isOpen(part.status) ? current + lengthOf(part) : 0;
    longest = Math.max(longest, current);
  }
  return longest;
}
