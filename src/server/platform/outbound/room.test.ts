import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { MEGABYTE } from '#contract/limits.ts';
import { MAX_CALENDAR_BYTES } from '#core/icalendar/limits.ts';
import { HOUR, MINUTE, SECOND } from '#core/time/instant.ts';
import { Attempt } from './attempt.ts';
import { createRooms } from './room.ts';

let roomOf: ReturnType<typeof createRooms>;
beforeEach(() => {
  vi.useFakeTimers();
  roomOf = createRooms();
});
afterEach(() => void vi.useRealTimers());

/** A download that has asked for room. `granted` stays at 0 while it waits. */
function download(userId, bytes) {
  const one = { room: roomOf(userId), attempt: new Attempt(MINUTE), granted: 0 };
  one.room.fit(bytes, one.attempt).then((granted) => Object.assign(one, { granted }));
  return one;
}

const pass = (time = 0) => vi.advanceTimersByTimeAsync(time);
const heldBy = (downloads) => downloads.reduce((sum, { granted }) => sum + granted, 0) / MEGABYTE;

test('however many accounts download, the bytes held are bounded and a small reply never waits', async () => {
  const large = Array.from({ length: 200 }, (_, index) => download(`${index}`, index % 2 ? MAX_CALENDAR_BYTES : 2e6));
  const small = download('ana', 100_000);
  await pass();
  expect(heldBy(large)).toBe(132);
  expect(small.granted).toBeGreaterThan(100_000);
});

test('one account leaves places for others, and accounts take turns at the largest', async () => {
  const middling = Array.from({ length: 20 }, () => download('zed', MEGABYTE));
  const [first, second] = [download('zed', 50 * MEGABYTE), download('zed', 50 * MEGABYTE)];
  const [anas, bens] = [download('ana', MEGABYTE), download('ben', 50 * MEGABYTE)];
  await pass();
  first.room.clear();
  await pass();
  expect([middling, [anas], [bens], [second]].map(heldBy)).toEqual([8, 4, 100, 0]);
});

test('a download that drips is stopped only once another waits for its place', async () => {
  const { attempt } = download('zed', 50 * MEGABYTE);
  await pass(21 * SECOND);
  expect(attempt.signal.aborted).toBe(false);
  download('ana', 50 * MEGABYTE);
  for (let seconds = 0; seconds < 10; seconds++) {
    attempt.received += 2 * MEGABYTE;
    await pass(SECOND);
  }
  expect(attempt.signal.aborted).toBe(false);
  await pass(20 * SECOND);
  expect(attempt.signal.aborted).toBe(true);
});

test("the wait for a place is not taken from the other server's time", async () => {
  const first = download('zed', 50 * MEGABYTE);
  const { attempt } = download('ana', 50 * MEGABYTE);
  await pass(HOUR);
  first.room.clear();
  await pass(MINUTE - SECOND);
  expect(attempt.signal.aborted).toBe(false);
  await pass(SECOND);
  expect(attempt.signal.aborted).toBe(true);
});
