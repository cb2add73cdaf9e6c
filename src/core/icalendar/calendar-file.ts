import { isZip } from './archive/is-zip.ts';
import { unzipEntry } from './archive/unzip-entry.ts';
import { zipEntries } from './archive/zip-directory.ts';
import { CalendarError } from './calendar-error.ts';
import { type CalendarFile, describeCalendar } from './describe-calendar.ts';
import { CALENDAR_ENDING } from './file-endings.ts';
import { MAX_CALENDAR_BYTES } from './limits.ts';

/** The copies of each file's metadata that macOS adds, and anything else hidden. */
const HIDDEN_PATH = /(^|[/\\])(__MACOSX[/\\]|\.[^./\\])/;

/** The calendars in a file: itself, or each calendar file in it if it is a zip archive, as Google's export is. */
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
