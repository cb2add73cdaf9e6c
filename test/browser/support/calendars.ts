import { Temporal } from 'temporal-polyfill';

/** Use two days or more, so that the date stays in the future in every zone while a test runs. */
export const inDays = (days) => Temporal.Now.plainDateISO('Europe/Paris').add({ days });

export const compact = (date) => date.toString().replaceAll('-', '');

export function event({ date, from, to, zone = 'Europe/Paris', lines = [] }) {
  const at = (hour) => `;TZID=${zone}:${compact(date)}T${String(hour).padStart(2, '0')}0000`;
  return [`DTSTART${at(from)}`, `DTEND${at(to)}`, ...lines];
}

export function calendar(name, events) {
  const body = events.flatMap((lines, index) => ['BEGIN:VEVENT', `UID:${index}`, ...lines, 'END:VEVENT']);
  return ['BEGIN:VCALENDAR', 'VERSION:2.0', `X-WR-CALNAME:${name}`, ...body, 'END:VCALENDAR', ''].join('\r\n');
}

export const file = (name, content) => ({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
