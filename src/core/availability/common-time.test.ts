import { expect, test } from 'vitest';
import { HOUR } from '../time/instant.ts';
import { UTC } from '../time/zone.ts';
import { commonTimeIn, joinCommonTimes } from './common-time.ts';
import { slotOn } from './slots.ts';
import { filled, overlay } from './timeline.ts';

const DATE = '2027-01-06';
const at = (hour) => Date.parse(DATE) + hour * HOUR;
const hours = (from, to) => ({ start: at(from), end: at(to) });
const only = (from, to, status = 'available') => overlay(filled(hours(0, 24), 'busy'), filled(hours(from, to), status));
const FREE = only(0, 24);

const find = (slot, others, { mine = FREE, now = 0 } = {}) =>
  commonTimeIn(slotOn(UTC, DATE, slot), mine, new Map(Object.entries(others)), at(now));

test('the stretch is the one that suits the most people, for as long as it does', () => {
  const others = { ben: only(18, 22.5), cleo: only(20, 24), dev: only(18, 20) };
  expect(find('evening', { ...others, eli: only(19, 23) })).toMatchObject({
    ...hours(20, 22.5),
    freeIds: ['ben', 'cleo', 'eli'],
    isEveryone: false,
  });
  expect(find('evening', { ben: FREE })).toMatchObject({ ...hours(18, 23), isEveryone: true });
});

test.each(['unknown', 'tentative', 'partly', 'unavailable'])('%s time is never common, theirs or mine', (status) => {
  expect(find('evening', { ben: FREE, cleo: only(0, 24, status) })).toMatchObject({ isEveryone: false });
  expect(find('evening', { ben: FREE }, { mine: only(0, 24, status) })).toBeUndefined();
});

test('someone who shares nothing is not free, and a group of one has no common time', () => {
  expect(find('evening', { ben: FREE, cleo: [] })).toMatchObject({ freeIds: ['ben'], isEveryone: false });
  expect(find('evening', {})).toBeUndefined();
});

test('two hours across the edge of a slot are found once, and less than that is not', () => {
  expect(find('morning', { ben: only(11, 13) })).toBeUndefined();
  expect(find('afternoon', { ben: only(11, 13) })).toMatchObject(hours(11, 13));
  expect(find('afternoon', { ben: only(13, 14.75) })).toBeUndefined();
});

test('slots are joined only while the same people stay free', () => {
  const others = { ben: FREE, cleo: only(8, 18) };
  const times = ['morning', 'afternoon', 'evening'].map((slot) => find(slot, others));
  expect(joinCommonTimes(times)).toMatchObject([hours(8, 18), hours(18, 23)]);
});

test('time that has passed is not offered', () => {
  expect(find('evening', { ben: FREE }, { now: 19.25 })).toMatchObject(hours(19.25, 23));
  expect(find('morning', { ben: FREE }, { now: 19.25 })).toBeUndefined();
});
