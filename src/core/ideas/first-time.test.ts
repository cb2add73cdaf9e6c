import { expect, test } from 'vitest';
import { ianaZone } from '../time/iana-zone.ts';
import { formatInstant } from '../time/instant.ts';
import { firstTimeFor } from './first-time.ts';

const timeOn = (today, isTrip) => {
  const { start, end } = firstTimeFor({ isTrip, usualHour: 12, minutes: 120 }, ianaZone('UTC'), today);
  return [start, end].map((instant) => formatInstant(instant).slice(5, 16));
};

test.for([
  ['2027-03-02', '03-06', '03-07'],
  ['2027-03-05', '03-06', '03-07'],
  ['2027-03-06', '03-13', '03-14'],
  ['2027-03-07', '03-13', '03-14'],
])('on %s, a trip is proposed from Saturday %s to Sunday %s', ([today, saturday, sunday]) => {
  expect(timeOn(today, true)).toEqual([`${saturday}T09:00`, `${sunday}T21:00`]);
});

test('any other idea is proposed for tomorrow', () => {
  expect(timeOn('2027-03-02', false)).toEqual(['03-03T12:00', '03-03T14:00']);
});
