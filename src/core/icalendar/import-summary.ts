import { type BusyInterval, type BusyStatus, stronger } from '../availability/status.ts';
import { flatten, overlay, slice, type Timeline } from '../availability/timeline.ts';
import { ianaZone } from '../time/iana-zone.ts';
import { DAY, formatInstant } from '../time/instant.ts';
import type { Interval } from '../time/interval.ts';
import { dateOf, type WallTime } from '../time/plain-date.ts';
import { filledDays, placeDays, type SplitBusy } from './all-day.ts';
import { commonReach } from './reach.ts';
import type { BusyReading } from './read-busy.ts';

/**
 * What the page sends to import a file's calendars, and what `bientot busy --json` prints.
 * Each field is listed, so that nothing else from a calendar can ever be sent.
 */
export function summarizeImport(
  readings: readonly Omit<BusyReading, 'warnings'>[],
  window: Interval,
  timeZone: string,
) {
  const merged = (part: 'busy' | 'timed' | 'days') =>
    readings.map((reading) => reading[part]).reduce((all, one) => overlay(one, all, stronger), []);
  const busy = merged('busy');
  return {
    ...spellRange(window),
    busy: busy.map(spellInterval),
    allDay: describeAllDay(busy, { timed: merged('timed'), days: merged('days') }, timeZone),
    reach: summarizeReach(readings),
  };
}

export function summarizeReach(readings: readonly Pick<BusyReading, 'reach'>[]) {
  const reach = commonReach(readings.map((reading) => reading.reach));
  return reach && { reason: reach.reason, ...spellRange(reach) };
}

export type ImportSummary = ReturnType<typeof summarizeImport>;

function describeAllDay(busy: Timeline<BusyStatus>, { timed, days }: SplitBusy, timeZone: string) {
  const zone = ianaZone(timeZone);
  // If timed events fill a date, the field is sent anyway. Otherwise the server would guess an all-day event there.
  if (days.length === 0 && filledDays(busy, zone).length === 0) return undefined;
  return {
    timeZone,
    days: days.map(({ start, end, status }) => ({
      firstDate: dateOf(start as WallTime),
      lastDate: dateOf((end - DAY) as WallTime),
      status,
    })),
    timed: flatten(placeDays(days, zone).flatMap((day) => slice(timed, day))).map(spellInterval),
  };
}

const spellRange = ({ start, end }: Interval) => ({ from: formatInstant(start), to: formatInstant(end) });

const spellInterval = ({ start, end, status }: BusyInterval) => ({
  start: formatInstant(start),
  end: formatInstant(end),
  status,
});
