import { expect, test } from 'vitest';
import { ianaZone } from '../time/iana-zone.ts';
import { HOUR } from '../time/instant.ts';
import { outlookOf, timesOf, turnoutOf } from './outlook.ts';

const paris = (text) => Date.parse(`2027-01-${text}:00+01:00`);
const hours = (start, end, status?) => ({ start: start * HOUR, end: end * HOUR, status });

test.for([
  ['tonight', '06T10:00', '06T18:00', '06T23:00'],
  ['tonight', '06T20:15', '06T20:15', '06T23:00'],
  ['tonight', '06T23:30', '06T23:30', '07T00:00'],
  ['weekend', '06T10:00', '09T08:00', '09T23:00', '10T08:00', '10T23:00'],
  ['weekend', '10T12:00', '10T12:00', '10T23:00'],
  ['date', '06T10:00', '20T08:00', '20T23:00'],
])('%s, asked on %s, starts at %s', ([occasion, now, ...edges]) => {
  const times = timesOf(occasion, ianaZone('Europe/Paris'), paris(now), '2027-01-20');
  expect(times.flatMap(({ start, end }) => [start, end])).toEqual(edges.map(paris));
});

test.for(['unavailable', 'busy', 'unknown', 'tentative'])(
  'an hour that is %s makes a day only partly free',
  (status) => {
    const timeline = [hours(0, 2, 'available'), hours(2, 3, status), hours(3, 9, 'available')];
    expect(outlookOf(timeline, hours(0, 6))).toEqual({ status: 'partly', free: { start: 3 * HOUR, end: 9 * HOUR } });
  },
);

test('someone who is back at 22:30 is not free that day, but partly so for what is left at 22:00', () => {
  const timeline = [hours(0, 22.5, 'unavailable'), hours(22.5, 23, 'available')];
  expect(outlookOf(timeline, hours(8, 23))).toEqual({ status: 'unavailable' });
  expect(outlookOf(timeline, hours(22, 23)).status).toBe('partly');
});

test('time that a timeline lacks is unknown', () => {
  expect(outlookOf([], hours(0, 1))).toEqual({ status: 'unknown' });
  expect(outlookOf([hours(0, 1, 'available')], hours(0, 6))).toEqual({ status: 'unknown' });
});

test('a turnout counts only those who are free throughout', () => {
  const timelines = [[hours(0, 2, 'available')], [hours(0, 1, 'available'), hours(1, 2, 'tentative')], []];
  expect(turnoutOf(timelines, hours(0, 2))).toMatchObject({ free: 1, unknown: 1 });
});
