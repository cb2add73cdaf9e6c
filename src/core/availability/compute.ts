import { filledDays, placeDays } from '../icalendar/all-day.ts';
import type { Steps } from '../steps.ts';
import { clipAll, type Interval, without } from '../time/interval.ts';
import type { Commitment, Mark, Schedule } from './schedule.ts';
import { isTaken, type StatusInterval, stronger } from './status.ts';
import { allAs, extend, filled, flatten, overlay, slice, type Timeline } from './timeline.ts';
import { DEFAULT_HOURS, hoursOfFreeDays, routineDuring } from './usual-hours.ts';

/** A mark is compared with every commitment of its window, so windows keep that cost from growing with the square. */
const ITEMS_PER_WINDOW = 300;

/** Gives every instant of `range` one status: the base, then commitments, then marks. */
export function* computeAvailability(schedule: Schedule, range: Interval): Steps<Timeline> {
  const allDay = schedule.marks.some(({ setOver }) => setOver) ? wholeDaysBooked(schedule) : [];
  const windows = windowsOf(schedule, range);
  if (windows.length === 1) return yield* computeWindow(schedule, range, allDay);
  const timeline: StatusInterval[] = [];
  for (const window of windows) {
    yield;
    extend(timeline, yield* computeWindow(schedule, window, allDay));
  }
  return timeline;
}

/** Divides `range` so that only so many commitments and marks start in each part. */
function windowsOf({ commitments, marks }: Schedule, range: Interval): Interval[] {
  if (commitments.length + marks.length <= ITEMS_PER_WINDOW) return [range];
  const starts = new Float64Array([...commitments, ...marks].map(({ start }) => start)).sort();
  const cuts = starts.filter((at, index) => (index + 1) % ITEMS_PER_WINDOW === 0 && at > range.start && at < range.end);
  return [range.start, ...new Set(cuts)].map((start, index, all) => ({ start, end: all[index + 1] ?? range.end }));
}

function* computeWindow(schedule: Schedule, range: Interval, allDay: Timeline): Steps<Timeline> {
  const commitments = clipAll(schedule.commitments, range);
  // Someone on a night shift is at work, not asleep, so a shift replaces the base even outside their usual hours.
  const shifts = commitments.filter(({ isDuty, status }) => isDuty && status === 'busy');
  const base = overlay(baseLayer(schedule, range), flatten(shifts));
  let marked: Timeline = [];
  for (const mark of clipAll(schedule.marks, range).sort((a, b) => a.setAt - b.setAt)) {
    marked = overlay(marked, timelineOf(mark, schedule, { commitments, allDay, earlierMarks: marked }));
    yield;
  }
  return overlay(overlay(base, flatten(commitments), stronger), marked);
}

function wholeDaysBooked({ commitments, zone }: Schedule): Timeline {
  return placeDays(filledDays(flatten(commitments.filter(({ isDuty }) => !isDuty)), zone), zone);
}

function baseLayer(schedule: Schedule, range: Interval): Timeline {
  const routine = routineDuring(schedule.usualHours ?? DEFAULT_HOURS, schedule.zone, range);
  const cautious = overlay(routine, allAs('unknown', doubtfulParts(schedule, range)), stronger);
  if (schedule.usualHours) return cautious;
  const covered = allAs('available', schedule.sources).flatMap((coverage) => slice(cautious, coverage));
  return overlay(filled(range, 'unknown'), covered);
}

/** The parts of `range` that some calendar does not cover, or all of it if one is stale. A booking may hide there. */
function doubtfulParts({ sources }: Schedule, range: Interval): Interval[] {
  if (sources.some((source) => source.isStale)) return [range];
  const outside = sources.flatMap(({ start, end }) => [
    { start: range.start, end: start },
    { start: end, end: range.end },
  ]);
  return clipAll(outside, range);
}

/** What lies under a mark. */
interface Beneath {
  commitments: Commitment[];
  /** The dates that calendars fill from midnight to midnight. */
  allDay: Timeline;
  earlierMarks: Timeline;
}

/**
 * What one mark adds to the timeline. A mark of free or maybe overrides only what its author could see when they set
 * it. So it does not hide a later booking, nor anything that it covers only because their zone or usual hours have
 * changed since. A mark on whole days opens the usual hours of those days, and leaves the nights as they were.
 */
function timelineOf(mark: Mark, schedule: Schedule, { commitments, allDay, earlierMarks }: Beneath): Timeline {
  if (isTaken(mark.status)) return filled(mark, mark.status);
  const { usualHours, zone } = schedule;
  const marked = allAs(mark.status, mark.isWholeDays ? hoursOfFreeDays(usualHours, zone, mark) : [mark]);
  const under = clipAll(commitments, mark);
  let unseen: StatusInterval[] = under.filter(({ knownSince }) => knownSince > mark.setAt);
  if (mark.setOver) {
    // An all-day event stays on its date, as the mark does, so it was under the mark from the start.
    const reached = under.flatMap((commitment) => without([commitment], commitment.isDuty ? [] : allDay));
    unseen = unseen.concat(without([...reached, ...slice(earlierMarks, mark)], mark.setOver));
  }
  return overlay(marked, flatten(marked.flatMap((part) => clipAll(unseen, part))), stronger);
}
