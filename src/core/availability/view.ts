import { DAY, type Instant } from '../time/instant.ts';
import { clipAll, type Interval, lengthOf, overlaps } from '../time/interval.ts';
import { computeAvailability } from './compute.ts';
import { yearAhead } from './horizon.ts';
import type { Schedule } from './schedule.ts';
import type { SharingLevel } from './sharing-level.ts';
import { type Slot, slotsIn, summarize } from './slots.ts';
import type { Status, StatusInterval } from './status.ts';
import { filled, flatten, overlay, slice, type Timeline } from './timeline.ts';

export type Clearance = 'owner' | SharingLevel;

interface RatedSlot extends Slot {
  status: Status;
}

export interface View {
  /** Fills the range. */
  intervals: Timeline;
  /** When false, nothing else may be told either, or hiding would differ from having no data. */
  isKnown: boolean;
  /** On demand, because most readers compare intervals only. */
  slots(): RatedSlot[];
}

/** Slots are worked out whole, and a night by the slots around it, so a view reads a little beyond its range. */
export function rangeNeededFor({ start, end }: Interval): Interval {
  return { start: start - DAY, end: end + DAY };
}

/** What a viewer with `clearance` may see of a schedule. No other function turns a schedule into an answer. */
export function viewSchedule(schedule: Schedule, clearance: Clearance, range: Interval, now: Instant): View {
  const nothing: View = { intervals: filled(range, 'unknown'), isKnown: false, slots: () => [] };
  const needed = rangeNeededFor(range);
  const [visible] = clearance === 'owner' ? [needed] : clipAll([needed], yearAhead(schedule.zone, now));
  if (clearance === 'nothing' || !visible) return nothing;

  const exact = computeAvailability(schedule, visible);
  // Not the schedule itself, which the view would then keep in memory.
  const { zone } = schedule;
  const rateSlots = () => slotsIn(zone, visible).map((slot) => ({ ...slot, status: summarize(exact, slot) }));
  const shown = clearance === 'slots' ? slice(wholeSlots(rateSlots(), visible), visible) : exact;
  const intervals = unknownInGaps(slice(shown, range), range);
  if (intervals.every(({ status }) => status === 'unknown')) return nothing;
  return { intervals, isKnown: true, slots: () => rateSlots().filter((slot) => overlaps(slot, range)) };
}

function unknownInGaps(timeline: Timeline, range: Interval): Timeline {
  const covered = timeline.reduce((sum, interval) => sum + lengthOf(interval), 0);
  return covered === lengthOf(range) ? timeline : overlay(filled(range, 'unknown'), timeline);
}

/** A night between two unknown slots stays unknown: its hours would give away the zone of someone with no data. */
function wholeSlots(slots: RatedSlot[], visible: Interval): Timeline {
  const known = slots.flatMap((slot, index): StatusInterval[] => {
    if (slot.status === 'unknown') return [];
    return [
      { start: slots[index - 1]?.end ?? visible.start, end: slot.start, status: 'unavailable' },
      slot,
      { start: slot.end, end: slots[index + 1]?.start ?? visible.end, status: 'unavailable' },
    ];
  });
  return flatten(known);
}
