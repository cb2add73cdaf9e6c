import { createHash } from 'node:crypto';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { MEGABYTE } from '#contract/limits.ts';

/** Copying or hashing this much takes about a millisecond. Doing a large calendar at once would block every request. */
const BYTES_A_TURN = MEGABYTE;

async function inTurns(chunks: Uint8Array[], take: (slice: Uint8Array, offset: number) => void): Promise<void> {
  let [offset, pauseAt] = [0, BYTES_A_TURN];
  for (const chunk of chunks) {
    for (let start = 0; start < chunk.length; start += BYTES_A_TURN) {
      const slice = chunk.subarray(start, start + BYTES_A_TURN);
      take(slice, offset);
      offset += slice.length;
      if (offset < pauseAt) continue;
      pauseAt = offset + BYTES_A_TURN;
      await letOthersRun();
    }
  }
}

/** The result has a buffer of its own, so it can be handed to a worker. */
export async function joinBytes(chunks: Uint8Array[]): Promise<Uint8Array<ArrayBuffer>> {
  const bytes = new Uint8Array(chunks.reduce((size, { length }) => size + length, 0));
  await inTurns(chunks, (slice, offset) => bytes.set(slice, offset));
  return bytes;
}

/** Hashes in slices. `subtle.digest` is no help, as it first copies all the bytes on this thread. */
export async function digestBytes(bytes: Uint8Array): Promise<string> {
  const hash = createHash('sha256');
  await inTurns([bytes], (slice) => hash.update(slice));
  return hash.digest('base64url');
}
