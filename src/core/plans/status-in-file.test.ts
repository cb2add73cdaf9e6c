import { expect, test } from 'vitest';
import { ianaZone } from '../time/iana-zone.ts';
import { optionTimeOf } from './options.ts';
import { statusesInFile } from './status-in-file.ts';

const PARIS = ianaZone('Europe/Paris');
const hours = (day, from, to) => ({ start: Date.UTC(2027, 2, day, from), end: Date.UTC(2027, 2, day, to) });
const WINDOW = hours(1, 0, 24 * 20);
const statusesOf = (readings, ...times) =>
  statusesInFile(
    readings,
    WINDOW,
    PARIS,
    times.map((time) => optionTimeOf(PARIS, time)),
  );

test('a time is free only if every calendar of the file leaves all of it free, and it is not at night', () => {
  const readings = [
    { busy: [{ ...hours(4, 19, 20), status: 'busy' }] },
    { busy: [{ ...hours(5, 18, 19), status: 'tentative' }] },
  ];
  const times = [hours(4, 18, 20), hours(5, 18, 20), hours(6, 18, 20), hours(6, 2, 3), hours(5, 23, 47)];
  expect(statusesOf(readings, ...times)).toEqual(['busy', 'tentative', 'available', 'unavailable', 'available']);
});

test('time past the reach of one calendar, or past what was read, is unknown', () => {
  const readings = [{ busy: [] }, { busy: [], reach: hours(1, 0, 24 * 4) }];
  expect(statusesOf(readings, hours(4, 18, 20), hours(5, 18, 20))).toEqual(['available', 'unknown']);
  expect(statusesOf([{ busy: [] }], hours(25, 18, 20))).toEqual(['unknown']);
  expect(statusesOf([], hours(4, 18, 20))).toEqual(['unknown']);
});
