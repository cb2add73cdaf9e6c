import { expect, test } from 'vitest';
import { HOUR } from '../time/instant.ts';
import { UTC } from '../time/zone.ts';
import { conflictOf } from './conflicts.ts';
import { turnoutAround } from './turnout-around.ts';

const hours = (start, end, status?) => ({ start: start * HOUR, end: end * HOUR, ...(status && { status }) });
const BEFORE_A_SHIFT = [hours(0, 15, 'unavailable'), hours(15, 21, 'available'), hours(21, 31, 'busy')];

const conflictIn = (dates, bookings?) => conflictOf(BEFORE_A_SHIFT, dates, { zone: UTC, now: 0, bookings });

test('a conflict names the first stretch that is in the way', () => {
  expect(conflictIn([[hours(18, 21)]])).toBeUndefined();
  expect(conflictIn([[hours(20, 22)]])).toEqual({
    status: 'busy',
    first: hours(21, 22, 'busy'),
    count: 1,
    isThroughout: false,
  });
  expect(conflictIn([[hours(9, 11)]])).toMatchObject({ status: 'unavailable', isThroughout: true });
});

test('what is known to be in the way counts before what is unknown, and unknown is never free', () => {
  const dates = [[hours(40, 42)], [hours(16, 18)], [hours(22, 23)]];
  expect(conflictIn(dates)).toMatchObject({ status: 'busy', count: 1 });
  expect(conflictIn(dates.slice(0, 2))).toMatchObject({ status: 'unknown', count: 1 });
});

test('a plan is not in its own way', () => {
  expect(conflictIn([[hours(20, 22)]], [hours(21, 23, 'busy')])).toBeUndefined();
});

test('hours that someone has accepted are not in the way, but rest under their maybe is', () => {
  expect(conflictIn([[hours(13, 16)]], [hours(12, 15, 'busy')])).toBeUndefined();
  expect(conflictIn([[hours(13, 16)]], [hours(12, 15, 'tentative')])).toMatchObject({ status: 'unavailable' });
  expect(conflictIn([[hours(20, 22)]], [hours(21, 23, 'tentative')])).toMatchObject({ status: 'busy' });
});

test('what is already past is in nobody’s way', () => {
  expect(conflictOf(BEFORE_A_SHIFT, [[hours(-24, 20)]], { zone: UTC, now: 15 * HOUR })).toBeUndefined();
});

test.for([
  ['unavailable', undefined],
  ['unknown', undefined],
  ['busy', 'busy'],
])('a night that is %s makes the conflict with a weekend away %s', ([night, status]) => {
  const timeline = [hours(0, 23, 'available'), hours(23, 31, night), hours(31, 48, 'available')];
  expect(conflictOf(timeline, [[hours(12, 42)]], { zone: UTC, now: 0 })?.status).toBe(status);
});

test.for([
  ['starts with the hour where it fits', 16, 2, 0, hours(16, 18), 1],
  ['starts earlier to end before a shift', 20, 2, 0, hours(19, 21), 1],
  ['does not start in the past, and then says who is not free', 20, 2, 19.5, hours(20, 22), 0],
  ['that fits nowhere says who is not free', 20, 8, 0, hours(20, 28), 0],
])('a plan around an hour %s', ([, hour, length, now, time, free]) => {
  expect(turnoutAround([BEFORE_A_SHIFT], hours(hour, hour + 1), length * HOUR, now * HOUR)).toMatchObject({
    ...time,
    free,
  });
});
