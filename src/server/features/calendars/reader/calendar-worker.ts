import { parentPort, workerData } from 'node:worker_threads';
import type { SyncProblem } from '#contract/calendars/sync-problems.ts';
import { MAX_IMPORT_INTERVALS } from '#contract/limits.ts';
import { flatten } from '#core/availability/timeline.ts';
import { CalendarError, type CalendarErrorCode } from '#core/icalendar/calendar-error.ts';
import { listCalendars } from '#core/icalendar/calendar-file.ts';
import { commonReach } from '#core/icalendar/reach.ts';
import { readBusy } from '#core/icalendar/read-busy.ts';
import { ianaZone } from '#core/time/iana-zone.ts';
import { joinCalendarData } from '../providers/caldav/multistatus.ts';
import type { Reading } from '../providers/provider.ts';
import { SyncFailure } from '../sync-failure.ts';
import { checkHeap, checkWeight } from './check-weight.ts';
import { pack } from './parcels.ts';
import type { PackedReading, ReadOutcome, ReadTask } from './task.ts';

const PROBLEMS: Record<CalendarErrorCode, SyncProblem> = {
  empty: 'not_a_calendar',
  not_a_calendar: 'not_a_calendar',
  no_calendar_in_archive: 'not_a_calendar',
  cut_short: 'calendar_incomplete',
  bad_archive: 'calendar_incomplete',
  too_large: 'calendar_too_large',
  too_many_occurrences: 'calendar_too_complex',
  too_deep: 'calendar_too_complex',
};

function read({ format, bytes, timeZone, me, ...options }: ReadTask): PackedReading {
  const { files, entries } =
    format === 'file' ? { files: listCalendars(bytes, ''), entries: [] } : joinCalendarData(bytes);
  let busy: Reading['busy'] = [];
  const readings = files.map(({ bytes, address }) => {
    checkWeight(bytes);
    const owner = { zone: ianaZone(timeZone), me: address ? [...me, address] : me };
    const reading = readBusy(bytes, { ...options, ...owner, onProgress: checkHeap });
    busy = flatten([...busy, ...reading.busy]);
    if (busy.length > MAX_IMPORT_INTERVALS) throw new SyncFailure('calendar_too_complex');
    return { warnings: reading.warnings.length, reach: reading.reach };
  });
  return {
    busy: pack(busy),
    warnings: readings.reduce((count, { warnings }) => count + warnings, 0),
    reach: commonReach(readings.map(({ reach }) => reach)),
    name: files[0]?.name || undefined,
    entries: pack(entries),
  };
}

function attempt(task: ReadTask): ReadOutcome {
  try {
    return { reading: read(task) };
  } catch (error) {
    if (error instanceof CalendarError) return { problem: PROBLEMS[error.code] };
    if (error instanceof SyncFailure) return { problem: error.problem };
    throw error;
  }
}

parentPort?.postMessage(attempt(workerData));
