import { createReadStream, readFileSync, statSync } from 'node:fs';
import type { BusyStatus } from '#core/availability/status.ts';
import { flatten, type Timeline } from '#core/availability/timeline.ts';
import { CalendarError } from '#core/icalendar/calendar-error.ts';
import type { CalendarFile } from '#core/icalendar/calendar-file.ts';
import { summarizeImport } from '#core/icalendar/import-summary.ts';
import { MAX_CALENDAR_BYTES } from '#core/icalendar/limits.ts';
import { commonReach, type Reach } from '#core/icalendar/reach.ts';
import { type ReadOptions, readBusy } from '#core/icalendar/read-busy.ts';
import { isZip } from '#core/icalendar/syntax/bytes.ts';
import { WARNING_MESSAGES } from '#core/icalendar/warnings.ts';
import type { Instant } from '#core/time/instant.ts';
import type { Interval } from '#core/time/interval.ts';
import { dateAt, toWallTime, type Zone } from '#core/time/zone.ts';
import { causeOf } from '#server/platform/cause.ts';
import { parseBusyArguments } from './busy-arguments.ts';

export const usage = `Usage: bientot busy FILE [options]

Prints the busy time in an .ics or .vcs file, or in all the calendars of a .zip. FILE may be - for standard input.

  --from TIME          Start of the window: 2027-01-04, 2027-01-04T09:00 or 2027-01-04T08:00:00Z (default: a week ago)
  --to TIME            End of the window, not included (default: a year on)
  --tz ZONE            The owner's time zone, such as Europe/Paris (default: this machine's)
  --me ADDRESS         The owner's e-mail address, to find their answers to invitations; may be repeated
  --all-day busy|free  Count all-day events this way, whatever the file says
  --json               Print JSON, with times in UTC`;

export async function run(args: string[]): Promise<void> {
  const { file, json, zoneName, options } = parseBusyArguments(args, Date.now());
  const calendars = await loadCalendars(file);
  const readings = calendars.map((calendar) => readOne(calendar, options, calendars.length > 1));
  const warnings = readings.flatMap((reading) => reading.warnings);

  if (json) return console.log(JSON.stringify({ ...summarizeImport(readings, options.window, zoneName), warnings }));
  const busy = flatten(readings.flatMap((reading) => reading.busy));
  const reach = commonReach(readings.map((reading) => reading.reach));
  console.log(asTable(options.window, busy, options.zone, zoneName));
  if (reach) console.error(`bientot: ${reachLine(reach, options.zone)}`);
  for (const { calendar, line, message } of warnings)
    console.error(`bientot: warning: ${calendar ? `${calendar}, ` : ''}line ${line}: ${message}`);
}

function readOne({ name, address, bytes }: CalendarFile, options: ReadOptions, isOneOfSeveral: boolean) {
  const calendar = isOneOfSeveral ? name : undefined;
  try {
    const me = [...(options.me ?? []), ...(address ? [address] : [])];
    const reading = readBusy(bytes, { ...options, me });
    const warnings = reading.warnings.map((one) => ({ ...one, message: WARNING_MESSAGES[one.code], calendar }));
    return { ...reading, warnings };
  } catch (error) {
    throw calendar && error instanceof CalendarError ? new Error(`${calendar}: ${error.message}`) : error;
  }
}

async function loadCalendars(file: string): Promise<CalendarFile[]> {
  const bytes = await readInput(file).catch((error: unknown) => {
    if (error instanceof CalendarError) throw error;
    throw new Error(`cannot read ${file} (${causeOf(error)})`);
  });
  if (!isZip(bytes)) return [{ name: file, bytes }];
  // The zip reader is loaded on demand, so that reading a plain file starts faster.
  const { listCalendars } = await import('#core/icalendar/calendar-file.ts');
  return listCalendars(bytes, file);
}

async function readInput(file: string): Promise<Uint8Array> {
  if (file === '-') return readStream(process.stdin);
  const stats = statSync(file);
  if (stats.size > MAX_CALENDAR_BYTES) throw new CalendarError('too_large');
  return stats.isFile() ? readFileSync(file) : readStream(createReadStream(file));
}

/** A pipe's size is not known in advance, so the limit is checked while it is read. */
async function readStream(stream: AsyncIterable<Buffer>): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > MAX_CALENDAR_BYTES) throw new CalendarError('too_large');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function reachLine({ reason, start, end }: Reach, zone: Zone): string {
  if (reason === 'outlook') return `note: Outlook may have left out what comes after ${dateAt(zone, end - 1)}`;
  if (end <= start) return 'note: this calendar says that it covers none of this window';
  return `note: this calendar says that it covers only ${dateAt(zone, start)} to ${dateAt(zone, end - 1)}`;
}

function asTable(window: Interval, busy: Timeline<BusyStatus>, zone: Zone, zoneName: string): string {
  const local = (instant: Instant) => {
    const wall = new Date(toWallTime(zone, instant));
    return `${wall.toUTCString().slice(0, 3)} ${wall.toISOString().slice(0, 16).replace('T', ' ')}`;
  };
  const range = `from ${local(window.start)} to ${local(window.end)} (${zoneName})`;
  if (busy.length === 0) return `No busy time ${range}`;
  const row = (start: string, end: string, status: string) => `${start.padEnd(22)}${end.padEnd(22)}${status}`;
  const rows = busy.map(({ start, end, status }) => row(local(start), local(end), status));
  return [`Busy time ${range}`, '', row('Start', 'End', 'Status'), ...rows].join('\n');
}
