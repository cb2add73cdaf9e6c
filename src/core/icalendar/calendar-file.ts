import { toLine } from '../text/line.ts';
import { CalendarError } from './calendar-error.ts';
import { CALENDAR_ENDING } from './file-endings.ts';
import { MAX_CALENDAR_BYTES } from './limits.ts';
import { asUtf8, isZip } from './syntax/bytes.ts';
import { LineScanner } from './syntax/line-scanner.ts';
import { unescapeText } from './syntax/property.ts';
import { unzipEntry, zipEntries } from './unzip.ts';

export interface CalendarFile {
  name: string;
  /** The owner's e-mail address, if the calendar is named after it. Google names each person's main calendar so. */
  address?: string;
  bytes: Uint8Array;
}

/** Matches hidden files, and the copies of each file's metadata that macOS adds to an archive. */
const HIDDEN_PATH = /(^|[/\\])(__MACOSX[/\\]|\.[^./\\])/;
/** A calendar gives its name near its top, so only this much is searched for it. */
const HEADER_BYTES = 256 * 1024;
const LONGEST_NAME = 200;
const ADDRESS = /^[^\s@]+@[^\s@]+\.[^\s@]+$/;
/** Google's other calendars have ids that look like addresses. */
const CALENDAR_ID = /\.calendar\.google\.com$/i;

/** A plain file is one calendar. A zip archive, such as Google's export, gives one for each calendar file in it. */
export function listCalendars(bytes: Uint8Array, fileName: string): CalendarFile[] {
  if (bytes.length > MAX_CALENDAR_BYTES) throw new CalendarError('too_large');
  if (!isZip(bytes)) return [describeCalendar(bytes, fileName)];

  const entries = zipEntries(bytes).filter(({ path }) => CALENDAR_ENDING.test(path) && !HIDDEN_PATH.test(path));
  if (entries.length === 0) throw new CalendarError('no_calendar_in_archive');
  let room = MAX_CALENDAR_BYTES;
  return entries.map((entry) => {
    const calendar = unzipEntry(entry, room);
    room -= Math.max(calendar.length, entry.data.length);
    return describeCalendar(calendar, entry.path);
  });
}

function describeCalendar(bytes: Uint8Array, path: string): CalendarFile {
  const tidy = (name: string) => toLine(name, LONGEST_NAME);
  const fileName = path.split(/[/\\]/).at(-1) ?? '';
  const name = tidy(declaredName(bytes)) || tidy(fileName.replace(CALENDAR_ENDING, '')) || tidy(fileName);
  return ADDRESS.test(name) && !CALENDAR_ID.test(name) ? { name, address: name, bytes } : { name, bytes };
}

function declaredName(bytes: Uint8Array): string {
  const lines = new LineScanner(asUtf8(bytes.subarray(0, HEADER_BYTES)));
  while (lines.next()) if (lines.name === 'X-WR-CALNAME') return unescapeText(lines.property().value());
  return '';
}
