import type { BusyStatus } from '../availability/status.ts';
import { flatten, type Timeline } from '../availability/timeline.ts';
import type { Interval } from '../time/interval.ts';
import type { Zone } from '../time/zone.ts';
import { Budget } from './budget.ts';
import { addressKey } from './events/event-status.ts';
import { placeCalendars } from './events/place-calendars.ts';
import type { AllDayPolicy, Reading } from './events/reading.ts';
import { parseCalendars } from './syntax/parse-calendars.ts';
import { collectWarnings, type Warning } from './warnings.ts';

export interface ReadOptions {
  window: Interval;
  /** The owner's. It places all-day events, and times that have no zone. */
  zone: Zone;
  /** The owner's addresses or principal paths, which find their answers to invitations. */
  me?: readonly string[];
  allDay?: AllDayPolicy;
  /** Counts the journeys that Apple's calendars note before and after an event. */
  travelTime?: boolean;
  onProgress?(fraction: number): void;
}

export interface BusyReading {
  busy: Timeline<BusyStatus>;
  warnings: Warning[];
  /** How many events were read, inside the window or not. */
  events: number;
}

/** Roughly the share of the time that scanning the bytes takes. */
const SCAN_SHARE = 0.4;

/** The busy time in an iCalendar file. Throws a `CalendarError` rather than answer for a part of the file. */
export function readBusy(bytes: Uint8Array, options: ReadOptions): BusyReading {
  const { window, zone, allDay = 'auto', travelTime = false, onProgress } = options;
  const { warn, list } = collectWarnings();
  const me = new Set(options.me?.map(addressKey).filter((address) => address));
  const reading: Reading = {
    window,
    me,
    allDay,
    travelTime,
    timeOffSchool: new Set(),
    budget: new Budget(),
    warn,
    found: [],
  };

  const calendars = parseCalendars(bytes, warn, (fraction) => onProgress?.(fraction * SCAN_SHARE));
  const events = placeCalendars(calendars, zone, reading, (fraction) =>
    onProgress?.(SCAN_SHARE + fraction * (1 - SCAN_SHARE)),
  );
  const busy = flatten(reading.found);
  onProgress?.(1);
  return { busy, warnings: list(), events };
}
