import { getHeapStatistics } from 'node:v8';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { MEGABYTE } from '#contract/limits.ts';
import { asUtf8 } from '#core/icalendar/syntax/bytes.ts';
import { LineScanner } from '#core/icalendar/syntax/line-scanner.ts';
import { SyncFailure } from '../sync-failure.ts';

// The reader's own limits suit a browser or the command, which read one person's file. A server needs tighter ones,
// because the worker's memory is that of the process which serves everyone.

/** Counts events, alarms, zones and the like. An ordinary calendar of 100 MB has about 170,000. */
const MAX_COMPONENTS = 250_000;
/** Each date in such a list becomes an object. This is room for some 700,000 of them. */
const DATE_LISTS = ['EXDATE', 'RDATE', 'FREEBUSY'];
const MAX_DATE_BYTES = 16 * MEGABYTE;
/** UTF-16 is converted before it is read, which takes more than twice its size again. */
const MAX_UTF16_BYTES = 25 * MEGABYTE;
const MAX_HEAP_BYTES = 160 * MEGABYTE;

/** Refuses a calendar that would take too much memory to read, before any of that memory is taken. */
export function checkWeight(file: Uint8Array): void {
  if (getBOMEncoding(file)?.startsWith('utf-16') && file.length > MAX_UTF16_BYTES)
    throw new SyncFailure('calendar_too_complex');
  const lines = new LineScanner(asUtf8(file));
  let [components, dateBytes] = [0, 0];
  for (let start = 0; lines.next(); start = lines.position) {
    if (lines.name === 'BEGIN') components++;
    if (DATE_LISTS.includes(lines.name ?? '')) dateBytes += lines.position - start;
    if (components > MAX_COMPONENTS || dateBytes > MAX_DATE_BYTES) throw new SyncFailure('calendar_too_complex');
  }
}

/** Stops a reading that is heavy in another way. A worker's `resourceLimits` can't: `--max-old-space-size` overrides them. */
export function checkHeap(): void {
  if (getHeapStatistics().used_heap_size > MAX_HEAP_BYTES) throw new SyncFailure('calendar_too_complex');
}
