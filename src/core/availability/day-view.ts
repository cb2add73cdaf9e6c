import { instantsOf } from '../time/calendar-page.ts';
import { HOUR, type Instant } from '../time/instant.ts';
import { clipAll, type Interval, isSameTime, overlaps } from '../time/interval.ts';
import { type PlainDate, wallTimeOn } from '../time/plain-date.ts';
import { toWallTime, type Zone } from '../time/zone.ts';
import { gatherNotes } from './notes.ts';
import type { Note } from './schedule.ts';
import { SLOT_HOURS, SLOT_NAMES, type Slot, slotOn, summarize } from './slots.ts';
import type { MarkStatus, Status, StatusInterval } from './status.ts';
import { slice, type Timeline } from './timeline.ts';

/** A slot in its owner's zone. The fields of `SlotMarking` are sent only to the owner. */
export interface OwnerSlot extends StatusInterval, SlotMarking {}

export interface SlotMarking {
  mark?: MarkStatus;
  /** What the slot would show if it had no mark. */
  beneath?: Timeline;
  /** The note that was written on this slot itself, as opposed to the note of a marked range that covers it. */
  ownNote?: string;
}

export interface ViewedSlot extends Slot, OwnerSlot {
  /** A note that applies to this slot and to no other time of the day. */
  note?: string;
  hasNote: boolean;
}

export interface Hours {
  from: number;
  to: number;
}

/** An interval, with the hours of the day at which it starts and ends on the viewer's clock. */
export type Block = StatusInterval & Hours;

export interface DayView {
  date: PlainDate;
  slots: ViewedSlot[];
  blocks: Block[];
  /** Notes that reach beyond one of the viewer's slots, such as a holiday's. Each is given once. */
  otherNotes: Note[];
}

const isWithin = (outer: Interval) => (inner: Interval) => inner.start >= outer.start && inner.end <= outer.end;

interface Availability {
  intervals: Timeline;
  slots: readonly OwnerSlot[];
  notes: readonly Note[];
}

/** Gives the hour that the clock shows at an instant, counted from the start of `date`. */
export const hourOn = (zone: Zone, date: PlainDate) => (instant: Instant) =>
  (toWallTime(zone, instant) - wallTimeOn(date)) / HOUR;

/** One day of someone's availability, cut by the viewer's clock. */
export function viewDay(zone: Zone, date: PlainDate, { intervals, ...owners }: Availability): DayView {
  const day = instantsOf(zone, { first: date, last: date });
  const hourOf = hourOn(zone, date);
  const todays = clipAll(owners.notes, day);
  const notes = gatherNotes(todays);
  const slots = SLOT_NAMES.map((name) => {
    const slot = slotOn(zone, date, name);
    return {
      status: summarize(intervals, slot),
      ...owners.slots.find((other) => isSameTime(slot, other)),
      ...slot,
      note: notes.find(isWithin(slot))?.note,
      hasNote: todays.some((note) => overlaps(note, slot)),
    };
  });
  return {
    date,
    slots,
    blocks: slice(intervals, day).map((part) => ({ ...part, from: hourOf(part.start), to: hourOf(part.end) })),
    otherNotes: notes.filter(({ note }) => !slots.some((slot) => slot.note === note)),
  };
}

const BACKDROP: readonly Status[] = ['unavailable', 'unknown'];

export const WAKING_HOURS: Hours = { from: SLOT_HOURS.morning.from, to: SLOT_HOURS.evening.to };

/** The hours that a calendar draws: 08:00 to 23:00, widened to hold any free, maybe or busy time outside them. */
export function hoursWorthShowing(days: readonly DayView[]): Hours {
  const spans = [WAKING_HOURS, ...days.flatMap((day) => day.blocks).filter(({ status }) => !BACKDROP.includes(status))];
  return {
    from: Math.floor(Math.min(...spans.map(({ from }) => from))),
    to: Math.ceil(Math.max(...spans.map(({ to }) => to))),
  };
}

export function hoursIn({ from, to }: Hours): number[] {
  return Array.from({ length: to - from }, (_, index) => from + index);
}
