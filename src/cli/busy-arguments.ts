import { parseArgs } from 'node:util';
import { sourceWindow } from '#core/availability/horizon.ts';
import type { ReadOptions } from '#core/icalendar/read-busy.ts';
import { parseDateTime } from '#core/icalendar/values/date-time.ts';
import { findIanaZone } from '#core/time/iana-zone.ts';
import { DAY, formatInstant, type Instant } from '#core/time/instant.ts';
import { type Interval, lengthOf } from '#core/time/interval.ts';
import { toInstant, type Zone } from '#core/time/zone.ts';

const MAX_WINDOW_YEARS = 100;

const FLAGS = {
  from: { type: 'string' },
  to: { type: 'string' },
  tz: { type: 'string' },
  me: { type: 'string', multiple: true },
  'all-day': { type: 'string' },
  json: { type: 'boolean' },
} as const;

export function parseBusyArguments(args: string[], now: Instant) {
  const { values, positionals } = parseFlags(args);
  const [file] = positionals;
  if (file === undefined || positionals.length > 1) throw new Error('give one calendar file, or - for standard input');
  const zoneName = values.tz ?? new Intl.DateTimeFormat().resolvedOptions().timeZone;
  const zone = findIanaZone(zoneName ?? '');
  if (!zone) throw new Error(`unknown time zone "${zoneName}": give --tz a name such as Europe/Paris`);
  const allDay = values['all-day'];
  if (allDay !== undefined && allDay !== 'busy' && allDay !== 'free') {
    throw new Error(`--all-day must be busy or free, not "${allDay}"`);
  }
  const window = windowOf(parseTime('--from', values.from, zone), parseTime('--to', values.to, zone), now);
  const options: ReadOptions = { window, zone, me: values.me, allDay, origin: { readAt: now } };
  return { file, json: values.json === true, zoneName, options };
}

function parseFlags(args: string[]) {
  try {
    return parseArgs({ args, options: FLAGS, allowPositionals: true });
  } catch (error) {
    const [cause] = (error instanceof Error ? error.message : String(error)).split(/\.\s/);
    throw new Error(`${cause}. See bientot busy --help`);
  }
}

/** A time without an offset is in the owner's zone. */
function parseTime(flag: string, text: string | undefined, zone: Zone): Instant | undefined {
  if (text === undefined) return undefined;
  const time = parseDateTime(text.trim().replace(' ', 'T').toUpperCase());
  if (!time)
    throw new Error(`${flag} must be a date or time such as 2027-01-04 or 2027-01-04T08:00:00Z, not "${text}"`);
  return time.offset === undefined ? toInstant(zone, time.wall) : time.wall - time.offset;
}

function windowOf(from: Instant | undefined, to: Instant | undefined, now: Instant): Interval {
  const window = { start: from ?? sourceWindow(now).start, end: to ?? sourceWindow(from ?? now).end };
  if (window.end <= window.start) {
    throw new Error(`--to (${formatInstant(window.end)}) must be after --from (${formatInstant(window.start)})`);
  }
  if (lengthOf(window) > MAX_WINDOW_YEARS * 366 * DAY) {
    throw new Error(`the window is too long: --from and --to may be ${MAX_WINDOW_YEARS} years apart at most`);
  }
  return window;
}
