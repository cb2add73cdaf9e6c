import { createReadStream, readFileSync, statSync } from 'node:fs';
import { CalendarError } from '#core/icalendar/calendar-error.ts';
import type { CalendarFile } from '#core/icalendar/calendar-file.ts';
import { MAX_CALENDAR_BYTES } from '#core/icalendar/limits.ts';
import { isZip } from '#core/icalendar/syntax/bytes.ts';
import { causeOf } from '#server/platform/cause.ts';

export async function loadCalendars(file: string): Promise<CalendarFile[]> {
  const bytes = await readInput(file).catch((error: unknown) => {
    if (error instanceof CalendarError) throw error;
    throw new Error(`cannot read ${file} (${causeOf(error)})`);
  });
  if (!isZip(bytes)) return [{ name: file, bytes }];
  // Loaded on demand, to spare plain files the start-up of the decompressor.
  const { listCalendars } = await import('#core/icalendar/calendar-file.ts');
  return listCalendars(bytes, file);
}

async function readInput(file: string): Promise<Uint8Array> {
  if (file === '-') return readStream(process.stdin);
  const stats = statSync(file);
  if (stats.size > MAX_CALENDAR_BYTES) throw new CalendarError('too_large');
  return stats.isFile() ? readFileSync(file) : readStream(createReadStream(file));
}

/** For pipes, whose size isn't known until it is too late. */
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
