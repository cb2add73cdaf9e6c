import { toLine } from '../text/line.ts';
import { CALENDAR_ENDING } from './file-endings.ts';
import { asAsciiCompatible } from './syntax/encoding.ts';
import { LineScanner } from './syntax/line-scanner.ts';
import { unescapeText } from './syntax/property.ts';

export interface CalendarFile {
  name: string;
  /** The owner's, if the calendar is named after it, as Google's primary one is. */
  address?: string;
  bytes: Uint8Array;
}

/** A calendar names itself at its top. */
const HEADER_BYTES = 256 * 1024;
const LONGEST_NAME = 200;
const ADDRESS = /^[^\s@]+@[^\s@]+\.[^\s@]+$/;
/** Google's other calendars have ids that look like addresses. */
const CALENDAR_ID = /\.calendar\.google\.com$/i;

export function describeCalendar(bytes: Uint8Array, path: string): CalendarFile {
  const fileName = path.split(/[/\\]/).at(-1) ?? '';
  const name = tidy(declaredName(bytes)) || tidy(fileName.replace(CALENDAR_ENDING, '')) || tidy(fileName);
  return ADDRESS.test(name) && !CALENDAR_ID.test(name) ? { name, address: name, bytes } : { name, bytes };
}

function declaredName(bytes: Uint8Array): string {
  const lines = new LineScanner(asAsciiCompatible(bytes.subarray(0, HEADER_BYTES)));
  while (lines.next()) if (lines.name === 'X-WR-CALNAME') return unescapeText(lines.property().value());
  return '';
}

const tidy = (name: string) => toLine(name, LONGEST_NAME);
