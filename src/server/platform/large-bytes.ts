import { createHash } from 'node:crypto';
import { MEGABYTE } from '#contract/limits.ts';
import { giveWay } from './fairness/give-way.ts';

/** Hashing this much takes about a millisecond. Doing a large calendar at once would block every request. */
const BYTES_A_STEP = MEGABYTE / 2;

/** Hashes in slices. `subtle.digest` is no help, as it first copies all the bytes on this thread. */
export async function digestBytes(bytes: Uint8Array): Promise<string> {
  const hash = createHash('sha256');
  for (let start = 0; start < bytes.length; start += BYTES_A_STEP) {
    await giveWay();
    hash.update(bytes.subarray(start, start + BYTES_A_STEP));
  }
  return hash.digest('base64url');
}
