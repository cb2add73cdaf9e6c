import { expect, test } from 'vitest';
import { ianaZone } from '../time/iana-zone.ts';
import { formatInstant, HOUR } from '../time/instant.ts';
import { slotsIn, summarize } from './slots.ts';

const LETTERS = { a: 'available', t: 'tentative', b: 'busy', x: 'unavailable', '?': 'unknown' };

test.each([
  ['aaaaaa', 'available'],
  ['tttttt', 'tentative'],
  ['??????', 'unknown'],
  ['bbbbaa', 'partly'],
  ['bbatbb', 'partly'],
  ['ababab', 'busy'],
  ['a?a??b', 'unknown'],
  ['xxxabb', 'unavailable'],
  ['bbb???', 'busy'],
])('a slot whose hours are %s is %s', (hours, status) => {
  const timeline = [...hours.matchAll(/(.)\1*/g)].map((run) => ({
    start: run.index * HOUR,
    end: (run.index + run[0].length) * HOUR,
    status: LETTERS[run[1]],
  }));
  expect(summarize(timeline, { start: 0, end: 6 * HOUR })).toBe(status);
});

test("slots follow their owner's clocks across a change", () => {
  const range = { start: Date.parse('2027-03-27T21:00:00Z'), end: Date.parse('2027-03-28T10:00:00Z') };
  const slots = slotsIn(ianaZone('Europe/Paris'), range);
  expect(slots.map(({ date, slot, start }) => [date, slot, formatInstant(start)])).toEqual([
    ['2027-03-27', 'evening', '2027-03-27T17:00:00Z'],
    ['2027-03-28', 'morning', '2027-03-28T06:00:00Z'],
  ]);
});
