import moment from 'moment-timezone';
import { expect, test } from 'vitest';
import { listPageZones, PAGE_YEARS } from '#scripts/page-zones.mjs';
import { ianaZone, isIanaZone } from './iana-zone.ts';
import { HOUR, MINUTE } from './instant.ts';
import { unpackZone } from './unpack-zone.ts';

const [FIRST_YEAR, LAST_YEAR] = PAGE_YEARS;

/** Just before and at each clock change, which is where two readings of a zone can differ. */
const edgesOf = (name) => moment.tz.zone(name).untils.flatMap((until) => (until < Infinity ? [until - 1, until] : []));

test.for([
  ['America/Vancouver', -7],
  ['Canada/Pacific', -7],
  ['America/Edmonton', -6],
  ['America/Inuvik', -6],
  ['America/Winnipeg', -5],
  ['America/Havana', -4],
  ['Africa/Casablanca', 0],
  ['Africa/El_Aaiun', 0],
])('%s follows its rules of 2026, which Node 20 lacks', ([name, hours]) => {
  expect(ianaZone(name).offsetAt(Date.parse('2027-01-12T12:00Z'))).toBe(hours * HOUR);
});

test('every zone is unpacked as its package reads it, whichever way time is walked', () => {
  const misread = moment.tz.names().filter((name) => {
    const expected = (instant) => Math.round(-moment.tz.zone(name).utcOffset(instant) * MINUTE);
    const instants = [0, ...edgesOf(name), ...edgesOf(name).reverse()];
    return instants.some((instant) => ianaZone(name).offsetAt(instant) !== expected(instant));
  });
  expect(misread).toEqual([]);
});

test("the page's short table has every zone, and agrees with the whole one", () => {
  const zones = listPageZones().flatMap(([names, rules]) => names.split(' ').map((name) => [name, unpackZone(rules)]));
  const [first, last] = [Date.UTC(FIRST_YEAR, 0), Date.UTC(LAST_YEAR, 0)];
  const differing = zones.filter(([name, zone]) =>
    [first, ...edgesOf(name).filter((instant) => instant > first && instant < last), last].some(
      (instant) => zone.offsetAt(instant) !== ianaZone(name).offsetAt(instant),
    ),
  );
  expect(differing).toEqual([]);
  expect(zones.map(([name]) => name).sort()).toEqual(moment.tz.names());
});

test('every name that the runtime accepts is still known, since an account may hold it', () => {
  expect(Intl.supportedValuesOf('timeZone').filter((name) => !isIanaZone(name))).toEqual([]);
  const inJuly = (name) => ianaZone(name).offsetAt(Date.parse('2027-07-01T12:00Z')) / HOUR;
  expect(['PST', 'US/Pacific-New', 'SystemV/EST5', 'SystemV/EST5EDT'].map(inJuly)).toEqual([-7, -7, -5, -4]);
});
