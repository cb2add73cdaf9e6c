import { expect, test } from 'vitest';
import { ianaZone } from '#core/time/iana-zone.ts';
import { parseEnds } from '#web/lib/api/instants.ts';
import { draftOfTimes, NO_DATES, optionInputOf, readOffer, startingAt, withStroke } from './dates-draft.ts';

const PARIS = ianaZone('Europe/Paris');
const NOW = Date.parse('2027-03-01T19:00:00Z');
const march = (day) => `2027-03-${`${day}`.padStart(2, '0')}`;
const tapping = (draft, ...days) => days.reduce((next, day) => withStroke(next, march(day), march(day)), draft);
const days = (first, last = first) => ({ firstDate: march(first), lastDate: march(last) });

function sent(draft) {
  const times = draft.offers.map((offer) => readOffer(PARIS, draft, offer, NOW));
  return times.map((time) => (typeof time === 'string' ? time : optionInputOf(time)));
}

test('each day gets the shared hours by its own clock, and a second tap takes it back', () => {
  expect(sent(tapping(NO_DATES, 27, 5, 28, 5))).toEqual([
    { start: '2027-03-27T18:00:00Z', end: '2027-03-27T20:00:00Z' },
    { start: '2027-03-28T17:00:00Z', end: '2027-03-28T19:00:00Z' },
  ]);
});

test('a range takes two taps in either order, or one drag, and a tap inside it removes it', () => {
  const ranges = withStroke(tapping({ ...NO_DATES, mode: 'range' }, 5, 7, 14, 12), march(19), march(21));
  expect(sent(ranges)).toEqual([days(5, 7), days(12, 14), days(19, 21)]);
  expect(sent(tapping(ranges, 13, 25, 25))).toEqual([days(5, 7), days(19, 21)]);
});

test('a drag adds each day once, or takes days away if it starts on a chosen one', () => {
  const run = withStroke(tapping({ ...NO_DATES, mode: 'day' }, 3), march(5), march(2));
  expect(sent(run)).toEqual([days(3), days(2), days(4), days(5)]);
  expect(sent(withStroke(run, march(3), march(9)))).toEqual([days(2)]);
});

test('a time that has passed, is skipped or is half typed is named, and today is still a whole day', () => {
  const at = (from, day) => sent(tapping({ ...NO_DATES, hours: { from, to: '23:00' } }, day))[0];
  expect([at('19:00', 1), at('02:30', 28), at('', 5)]).toEqual(['past', 'skipped', 'incomplete']);
  expect(sent(tapping({ ...NO_DATES, mode: 'day' }, 1))).toEqual([days(1)]);
});

test('times from an address are sent as they came, whatever their length', () => {
  const times = [
    { start: '2027-03-05T21:00:00Z', end: '2027-03-06T01:00:00Z' },
    { start: '2027-03-12T17:00:00Z', end: '2027-03-14T17:00:00Z' },
    { start: '2027-03-16T17:00:00Z', end: '2027-03-17T17:00:00Z' },
    { start: '2027-03-18T17:00:00Z', end: '2027-03-19T18:00:00Z' },
  ];
  const wholeDay = { start: '2027-03-19T23:00:00Z', end: '2027-03-20T23:00:00Z' };
  expect(sent(draftOfTimes(PARIS, [...times, wholeDay].map(parseEnds)))).toEqual([...times, days(20)]);
});

test('a new start keeps the length, past midnight too', () => {
  expect(startingAt({ from: '19:00', to: '21:30' }, '23:00')).toEqual({ from: '23:00', to: '01:30' });
  expect(startingAt({ from: '23:00', to: '01:30' }, '00:30')).toEqual({ from: '00:30', to: '03:00' });
});
