import { afterEach, expect, test } from 'vitest';
import { deadlineOf } from './deadline.ts';
import { countChanges, dropChanges, fieldsOf, isDropped, queueWrite, writes } from './writes.ts';

afterEach(() => writes.set([]));

const hasTurn = (write) =>
  Promise.race([write.turn.then(() => true), new Promise((done) => setTimeout(done, 0, false))]);

test('a write waits for the earlier writes to its own thing, and for no other', async () => {
  const subjects = [['marks', 'monday'], ['marks', 'tuesday'], ['settings'], ['marks'], ['marks', 'friday']];
  const queue = subjects.map((subject) => queueWrite(subject, true));
  const turns = () => Promise.all(queue.map(hasTurn));
  expect(await turns()).toEqual([true, true, true, false, false]);
  queue[0].end();
  queue[1].end();
  expect(await turns()).toEqual([true, true, true, true, false]);
  queue[3].end();
  expect(await hasTurn(queue[4])).toBe(true);
});

test('a change to one field has a subject of its own, and a change to several covers the whole thing', () => {
  expect(fieldsOf(['settings'], { isPaused: true })).toEqual(['settings', 'isPaused']);
  expect(fieldsOf(['settings'], { isPaused: true, clock: '24' })).toEqual(['settings']);
});

test('signing out drops the changes that wait, and not itself', () => {
  const [change, signOut] = [queueWrite(['a'], true), queueWrite(['b'], false)];
  expect(countChanges()).toBe(1);
  dropChanges();
  expect([change, signOut].map(isDropped)).toEqual([true, false]);
});

test.each([
  ['/api/friends', false, false, 20],
  ['/api/account/export', false, false, 180],
  ['/api/user/settings', true, false, 10],
  ['/api/conversations/1/messages', true, false, 20],
  ['/api/auth/login', true, false, 30],
  ['/api/calendar/caldav/connect', true, false, 180],
  ['/api/images?clientId=1', true, true, 180],
])('the deadline of %s (a write: %s, an upload: %s) is %i seconds', (url, isWrite, isUpload, seconds) => {
  expect(deadlineOf({ url, isWrite, isUpload })).toBe(seconds * 1000);
});
