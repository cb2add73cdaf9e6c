import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { digestBytes } from './large-bytes.ts';

test('hashing megabytes gives the right result, and lets other work run meanwhile', async () => {
  const bytes = Buffer.alloc(60_000_001, 'a calendar');
  const expected = createHash('sha256').update(bytes).digest('base64url');
  let hasOtherWorkRun = false;
  setImmediate(() => {
    hasOtherWorkRun = true;
  });
  expect([await digestBytes(bytes), hasOtherWorkRun]).toEqual([expected, true]);
});
