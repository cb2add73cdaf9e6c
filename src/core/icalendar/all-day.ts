import { BUSY_STATUSES, type BusyStatus, STRENGTH, stronger } from '../availability/status.ts';
import { flatten, overlay, slice, type Timeline } from '../availability/timeline.ts';
import { DAY, roundDown, roundUp } from '../time/instant.ts';
import type { Interval } from '../time/interval.ts';
import type { WallTime } from '../time/plain-date.ts';
import { toInstant, toWallTime, type Zone } from '../time/zone.ts';

/** Busy time with timed and all-day events kept apart, because a change of zone moves only the all-day ones. */
export interface SplitBusy {
  /** Timed events, which keep their instants. */
  timed: Timeline<BusyStatus>;
  /** All-day events, which keep their dates. They run from midnight to midnight in wall time, and are in no zone. */
  days: Timeline<BusyStatus>;
}

/** The wall times of every date that touches `window` in some zone. */
export function datesAround({ start, end }: Interval): Interval {
  return { start: roundDown(start - DAY, DAY), end: roundUp(end + DAY, DAY) };
}

export function placeDays(days: Timeline<BusyStatus>, zone: Zone): Timeline<BusyStatus> {
  const place = (wall: number) => toInstant(zone, wall as WallTime);
  return days.map(({ start, end, status }) => ({ start: place(start), end: place(end), status }));
}

/** The busy time inside `window` of an owner who lives in `zone`. */
export function joinBusy({ timed, days }: SplitBusy, zone: Zone, window: Interval): Timeline<BusyStatus> {
  return slice(overlay(timed, placeDays(days, zone), stronger), window);
}

/** What is left of `busy` once the all-day events that were placed in `zone` are cut out of it. */
export function outsideDays(busy: Timeline<BusyStatus>, days: Timeline<BusyStatus>, zone: Zone): Timeline<BusyStatus> {
  const placed = placeDays(days, zone);
  const gapEnds = [...placed.map(({ start }) => start), Infinity];
  return gapEnds.flatMap((end, index) => slice(busy, { start: placed[index - 1]?.end ?? -Infinity, end }));
}

/** The dates that `busy` fills from midnight to midnight in `zone`. Any of them may have been an all-day event. */
export function filledDays(busy: Timeline<BusyStatus>, zone: Zone): Timeline<BusyStatus> {
  const days = BUSY_STATUSES.flatMap((status) => {
    const atLeastAsFirm = busy.filter((interval) => STRENGTH[interval.status] >= STRENGTH[status]);
    return flatten(atLeastAsFirm.map(({ start, end }) => ({ start, end, status }))).map(({ start, end }) => ({
      // Where a clock change skips midnight, a day starts at 01:00. The instant before it is still in the day before.
      start: roundDown(toWallTime(zone, start - 1), DAY) + DAY,
      end: roundDown(toWallTime(zone, end), DAY),
      status,
    }));
  });
  return flatten(days);
}
