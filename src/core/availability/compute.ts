import { filledDays, placeDays } from '../icalendar/all-day.ts';
import { DAY } from '../time/instant.ts';
import { clipAll, type Interval, without } from '../time/interval.ts';
import type { Commitment, Mark, Schedule } from './schedule.ts';
import { isTaken, type StatusInterval, stronger } from './status.ts';
import { allAs, filled, flatten, overlay, slice, type Timeline } from './timeline.ts';
import { DEFAULT_HOURS, hoursOfFreeDays, routineDuring } from './usual-hours.ts';

/** Gives every instant of `range` one status: the base, then commitments, then marks. */
export function computeAvailability(schedule: Schedule, range: Interval): Timeline {
  const commitments = clipAll(schedule.commitments, range);
  // Someone on a night shift is at work, not asleep, so a shift replaces the base even outside their usual hours.
  const shifts = commitments.filter(({ isDuty, status }) => isDuty && status === 'busy');
  const base = overlay(baseLayer(schedule, range), flatten(shifts));
  const committed = overlay(base, flatten(commitments), stronger);
  return overlay(committed, markLayer(schedule, range, commitments));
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

function markLayer(schedule: Schedule, range: Interval, commitments: Commitment[]): Timeline {
  return clipAll(schedule.marks, range)
    .sort((a, b) => a.setAt - b.setAt)
    .reduce<Timeline>((layer, mark) => overlay(layer, timelineOf(mark, schedule, commitments, layer)), []);
}

/**
 * What one mark adds to the timeline. A mark of free or maybe overrides only what its author could see when they set
 * it. So it does not hide a later booking, nor anything that it covers only because their zone or usual hours have
 * changed since. A mark on whole days opens the usual hours of those days, and leaves the nights as they were.
 */
function timelineOf(mark: Mark, schedule: Schedule, commitments: Commitment[], earlierMarks: Timeline): Timeline {
  if (isTaken(mark.status)) return filled(mark, mark.status);
  const { usualHours, zone } = schedule;
  const marked = allAs(mark.status, mark.isWholeDays ? hoursOfFreeDays(usualHours, zone, mark) : [mark]);
  const under = clipAll(commitments, mark);
  const unseen: StatusInterval[] = under.filter(({ knownSince }) => knownSince > mark.setAt);
  if (mark.setOver) {
    // An all-day event stays on its date, as the mark does, so it was under the mark from the start.
    const around = clipAll(schedule.commitments, { start: mark.start - DAY, end: mark.end + DAY });
    const booked = around.filter(({ isDuty }) => !isDuty);
    const allDay = placeDays(filledDays(flatten(booked), zone), zone);
    const reached = under.flatMap((commitment) => without([commitment], commitment.isDuty ? [] : allDay));
    unseen.push(...without([...reached, ...slice(earlierMarks, mark)], mark.setOver));
  }
  return overlay(marked, flatten(marked.flatMap((part) => clipAll(unseen, part))), stronger);
}
