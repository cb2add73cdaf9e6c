import { mapInSteps, type Steps } from '../steps.ts';
import { DAY, type Instant } from '../time/instant.ts';
import { clipAll, type Interval, overlaps } from '../time/interval.ts';
import { computeAvailability } from './compute.ts';
import { yearAhead } from './horizon.ts';
import { standingNotes } from './notes.ts';
import type { Commitment, Note, Schedule } from './schedule.ts';
import type { SharingLevel } from './sharing-level.ts';
import { type Slot, slotsIn, summarize } from './slots.ts';
import { isTaken, type Status, stronger } from './status.ts';
import { allAs, filled, flatten, overlay, slice, sliceOrUnknown, type Timeline } from './timeline.ts';

export type Clearance = 'owner' | SharingLevel;

export interface RatedSlot extends Slot {
  status: Status;
  note?: string;
}

export interface View {
  /** The intervals cover the whole range, with no gaps. */
  intervals: Timeline;
  /** Where two notes overlap, the first in the list is shown. */
  notes: Note[];
  /** When this is false, reveal nothing else, such as the zone: hiding must look the same as having no data. */
  isKnown: boolean;
  /** Computed on demand, because most callers only need the intervals. */
  slots(): Steps<RatedSlot[]>;
}

/** Adds a day on each side, because a slot's status depends on all of it, and a night's on the slots around it. */
export function rangeNeededFor({ start, end }: Interval): Interval {
  return { start: start - DAY, end: end + DAY };
}

/** What a viewer with `clearance` may see of a schedule. No other function turns a schedule into an answer. */
export function* viewSchedule(schedule: Schedule, clearance: Clearance, range: Interval, now: Instant): Steps<View> {
  const nothing: View = { intervals: filled(range, 'unknown'), notes: [], isKnown: false, slots: noSlots };
  const needed = rangeNeededFor(range);
  const [visible] = clearance === 'owner' ? [needed] : clipAll([needed], yearAhead(schedule.zone, now));
  if (clearance === 'nothing' || !visible || isBlank(schedule)) return nothing;

  const exact = yield* computeAvailability(schedule, visible);
  const duties = clearance === 'slots' ? yield* dutiesIn(schedule, exact) : [];
  const exactNotes = clipAll(yield* standingNotes(schedule), visible);
  // `rateSlots` lives as long as the view. If it referred to `schedule`, all of that would stay in memory too.
  const { zone } = schedule;
  const rateSlots = (during: Interval) =>
    mapInSteps(
      slotsIn(zone, visible).filter((slot) => overlaps(slot, during)),
      // In Node 20, spreading the slot would take longer than all the rest.
      (slot) => ({
        date: slot.date,
        slot: slot.slot,
        start: slot.start,
        end: slot.end,
        status: strongestDuty(duties, slot) ?? summarize(exact, slot),
        note: exactNotes.find((note) => overlaps(note, slot))?.note,
      }),
    );
  const shown =
    clearance === 'slots'
      ? bySlots(yield* rateSlots(visible), duties, visible)
      : { intervals: exact, notes: exactNotes };
  yield;
  const intervals = sliceOrUnknown(shown.intervals, range);
  const notes = clipAll(shown.notes, range);
  if (notes.length === 0 && intervals.every(({ status }) => status === 'unknown')) return nothing;
  return { intervals, notes, isKnown: true, slots: () => rateSlots(range) };
}

// biome-ignore lint/correctness/useYield: there is no work to pause.
function* noSlots(): Steps<RatedSlot[]> {
  return [];
}

function isBlank({ usualHours, sources, commitments, marks, notes = [] }: Schedule): boolean {
  return !usualHours && sources.length + commitments.length + marks.length + notes.length === 0;
}

/** The shifts and the rest after them, less whatever their owner has since marked as free. */
function* dutiesIn({ commitments }: Schedule, exact: Timeline): Steps<Timeline> {
  const inForce = (duty: Commitment) =>
    allAs(
      duty.status,
      slice(exact, duty).filter(({ status }) => isTaken(status)),
    );
  const duties = commitments.filter(({ isDuty }) => isDuty);
  return flatten((yield* mapInSteps(duties, inForce)).flat());
}

/** A viewer who sees only slots can't tell which hours to avoid, so any duty rules its whole slot out. */
function strongestDuty(duties: Timeline, slot: Interval): Status | undefined {
  const statuses = slice(duties, slot).map(({ status }) => status);
  return statuses.length > 0 ? statuses.reduce(stronger) : undefined;
}

/**
 * The view of a friend at the `slots` level: one status for each slot, and unavailable nights between them. A night
 * between two unknown slots stays unknown unless it holds a duty, or its hours would reveal the zone of someone with no
 * data.
 */
function bySlots(slots: RatedSlot[], duties: Timeline, visible: Interval): Pick<View, 'intervals' | 'notes'> {
  const isKnown = (slot: RatedSlot | undefined) => slot !== undefined && slot.status !== 'unknown';
  const nights = [...slots, undefined].flatMap((next, index) => {
    const previous = slots[index - 1];
    const gap = { start: previous?.end ?? visible.start, end: next?.start ?? visible.end };
    return isKnown(previous) || isKnown(next) || strongestDuty(duties, gap) ? gap : [];
  });
  return {
    intervals: slice(overlay(allAs('unavailable', nights), flatten(slots.filter(isKnown))), visible),
    notes: slots.flatMap(({ start, end, note }) => (note ? { start, end, note } : [])),
  };
}
