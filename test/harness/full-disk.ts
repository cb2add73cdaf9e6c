import { execFileSync } from 'node:child_process';
import { onTestFinished } from 'vitest';

export const canFillDisk = process.platform === 'linux';

/**
 * Makes the system refuse this process's every write to a file, until the result is called or the test ends. SQLite
 * then fails where it would on a full disk, and unlike mounting a small disk, this needs no privileges.
 */
export function fillDisk() {
  const limitFiles = (bytes) => void execFileSync('prlimit', [`--pid=${process.pid}`, `--fsize=${bytes}:`]);
  const makeRoom = () => limitFiles('unlimited');
  onTestFinished(makeRoom);
  // SQLite first sets the length of its log's index to 3 bytes, which a full disk allows too.
  limitFiles(3);
  return makeRoom;
}
