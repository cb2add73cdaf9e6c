import { existsSync, mkdtempSync, statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const IN_MEMORY = '/dev/shm';
/** A container often gives that folder only 64 MB. */
const ROOM_NEEDED = 4 * 1024 ** 3;

function hasRoomInMemory() {
  if (!existsSync(IN_MEMORY)) return false;
  const { bavail, bsize } = statfsSync(IN_MEMORY);
  return bavail * bsize >= ROOM_NEEDED;
}

const parent = hasRoomInMemory() ? IN_MEMORY : tmpdir();

/** A new folder for a database. It is in memory where Linux allows, so that a test's commits wait for no disk. */
export const makeDataFolder = () => mkdtempSync(join(parent, 'bientot-test-'));
