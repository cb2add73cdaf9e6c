import type { Instant } from '../time/instant.ts';
import type { Interval } from '../time/interval.ts';
import type { Commitment } from './schedule.ts';
import type { BusyStatus } from './status.ts';

// Busy time is stored as bytes, because a row for each interval would make one import take 50,000 writes. An interval is
// three big-endian doubles (start, end, known since) and one byte for its status. Databases and backups hold this
// format, and a migration writes it, so it must never change.

const [START, END, KNOWN_SINCE, STATUS, WIDTH] = [0, 8, 16, 24, 25];
const STATUS_CODES: readonly BusyStatus[] = ['tentative', 'busy', 'unavailable'];

/** The `knownSince` of busy time that is not stored yet. It is later than any mark, until `dateNewTime` replaces it. */
export const NOT_YET_KNOWN = Infinity;

const viewOf = (bytes: Uint8Array) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

export const countPacked = (bytes: Pick<Uint8Array, 'length'>) => bytes.length / WIDTH;

export function pack(commitments: readonly Commitment[]): Uint8Array {
  const bytes = new Uint8Array(commitments.length * WIDTH);
  const view = viewOf(bytes);
  commitments.forEach(({ start, end, knownSince, status }, index) => {
    const offset = index * WIDTH;
    view.setFloat64(offset + START, start);
    view.setFloat64(offset + END, end);
    view.setFloat64(offset + KNOWN_SINCE, knownSince);
    view.setUint8(offset + STATUS, STATUS_CODES.indexOf(status));
  });
  return bytes;
}

/** Unpacks all the intervals, or those from the index `first` up to but not including `last`. */
export function unpack(bytes: Uint8Array, first = 0, last = Infinity): Commitment[] {
  const view = viewOf(bytes);
  const commitments: Commitment[] = [];
  for (let offset = first * WIDTH; offset < Math.min(bytes.length, last * WIDTH); offset += WIDTH) {
    commitments.push({
      start: view.getFloat64(offset + START),
      end: view.getFloat64(offset + END),
      status: STATUS_CODES[view.getUint8(offset + STATUS)] ?? 'busy',
      knownSince: view.getFloat64(offset + KNOWN_SINCE),
    });
  }
  return commitments;
}

/** Unpacks only the intervals that overlap `range`. The packed ones must be sorted and disjoint. */
export function unpackDuring(bytes: Uint8Array, range: Interval): Commitment[] {
  const view = viewOf(bytes);
  function firstIndexWhere(isReached: (offset: number) => boolean): number {
    let [low, high] = [0, countPacked(bytes)];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (isReached(middle * WIDTH)) high = middle;
      else low = middle + 1;
    }
    return low;
  }
  return unpack(
    bytes,
    firstIndexWhere((offset) => view.getFloat64(offset + END) > range.start),
    firstIndexWhere((offset) => view.getFloat64(offset + START) >= range.end),
  );
}

/** Replaces `NOT_YET_KNOWN` with `now`, in place. */
export function dateNewTime(bytes: Uint8Array, now: Instant): Uint8Array {
  const view = viewOf(bytes);
  for (let offset = KNOWN_SINCE; offset < bytes.length; offset += WIDTH) {
    if (view.getFloat64(offset) === NOT_YET_KNOWN) view.setFloat64(offset, now);
  }
  return bytes;
}
