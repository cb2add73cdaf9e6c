import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { CalendarError } from '#core/icalendar/calendar-error.ts';
import { readBusy } from '#core/icalendar/read-busy.ts';
import { ianaZone } from '#core/time/iana-zone.ts';

export const component = (name, ...lines) => [`BEGIN:${name}`, ...lines, `END:${name}`].join('\r\n');
export const event = (...lines) => component('VEVENT', ...lines);
export const calendar = (...lines) => `${component('VCALENDAR', ...lines)}\r\n`;
export const sample = (name) => readFileSync(new URL(name, import.meta.url), 'utf8');

/** Reads text or bytes, by default for an owner in Paris during 2027. */
export function read(file, { from = '2027-01-01', to = '2028-01-01', tz = 'Europe/Paris', ...options } = {}) {
  const window = { start: Date.parse(from), end: Date.parse(to) };
  return readBusy(Buffer.from(file), { window, zone: ianaZone(tz), ...options });
}

/** Each interval in UTC, as "01-04 08:00/01-04 09:00", followed by its status unless that is busy. */
export function spell({ busy }) {
  const time = (instant) => new Date(instant).toISOString().slice(5, 16).replace('T', ' ');
  return busy.map(({ start, end, status }) => `${time(start)}/${time(end)}${status === 'busy' ? '' : ` ${status}`}`);
}

export const busyIn = (parts, options = {}) => spell(read(calendar(...parts), options));
export const startsIn = (parts, options = {}) => busyIn(parts, options).map((interval) => interval.split('/')[0]);
export const failsWith = (code) => expect.objectContaining({ name: 'CalendarError', code });

/** The result, or the calendar error. Any other error is a fault. */
export function attempt(action) {
  try {
    return action();
  } catch (error) {
    if (error instanceof CalendarError) return error;
    throw error;
  }
}
