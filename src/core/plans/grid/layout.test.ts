import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ianaZone } from '#core/time/iana-zone.ts';
import { MINUTE } from '#core/time/instant.ts';
import { addDays, wallTimeOn, weekdayOf } from '#core/time/plain-date.ts';
import { formatTimeOfDay, parseTimeOfDay, spanOn } from '#core/time/time-of-day.ts';
import { toWallTime } from '#core/time/zone.ts';
import { cellsOf } from './cells.ts';
import { cellsToward, layOutDays, layOutHours, rectangleOf } from './layout.ts';

function cellsIn(host, dates, span, stepMinutes) {
  return cellsOf({ stepMinutes, windows: dates.map((date) => ({ date, ...spanOn(ianaZone(host), date, span) })) });
}

/** The days of the month, then a line for each row: `~` follows a gap, `'` is repeated, `#` is a cell and `.` is none. */
function draw(host, viewer, dates, from, to, step = 60) {
  const cells = cellsIn(host, dates, { from: parseTimeOfDay(from), to: parseTimeOfDay(to) }, step);
  const layout = layOutHours(cells, step, ianaZone(viewer));
  const lines = layout.rows.map(({ minute, isRepeat, followsGap }, row) => {
    const places = layout.places[row].map((index) => (index === null ? '.' : '#')).join('');
    return `${followsGap ? '~' : ''}${formatTimeOfDay(minute)}${isRepeat ? "'" : ''} ${places}`;
  });
  return [layout.dates.map((date) => date.slice(8)).join(' '), ...lines];
}

const PARIS = 'Europe/Paris';

test('an hour that the clocks repeat has rows of its own, after those of its first pass', () => {
  expect(draw(PARIS, PARIS, ['2027-10-30', '2027-10-31'], '01:30', '03:30', 30)).toEqual([
    '30 31',
    '01:30 ##',
    '02:00 ##',
    '02:30 ##',
    "02:00' .#",
    "02:30' .#",
    '03:00 ##',
  ]);
});

test('an hour that the clocks skip has no cell', () => {
  expect(draw(PARIS, PARIS, ['2027-03-27', '2027-03-28'], '01:00', '04:00')).toEqual([
    '27 28',
    '01:00 ##',
    '02:00 #.',
    '03:00 ##',
  ]);
  expect(draw(PARIS, PARIS, ['2027-03-28'], '01:00', '04:00')).toEqual(['28', '01:00 #', '~03:00 #']);
});

test("a change of the host's clocks moves that day's hours for a viewer whose clocks stay", () => {
  expect(draw(PARIS, 'Asia/Tokyo', ['2027-03-27', '2027-03-28'], '09:00', '11:00')).toEqual([
    '27 28',
    '16:00 .#',
    '17:00 ##',
    '18:00 #.',
  ]);
});

test("a change of the viewer's clocks shows, though the host has none", () => {
  expect(draw('Asia/Tokyo', 'America/New_York', ['2027-11-07'], '13:00', '17:00')).toEqual([
    '07',
    '00:00 #',
    '01:00 #',
    "01:00' #",
    '02:00 #',
  ]);
});

test('a repeated hour that ends at midnight stays at the foot of its day', () => {
  expect(draw('America/Santiago', 'America/Santiago', ['2025-04-05'], '22:00', '01:00')).toEqual([
    '05 06',
    '00:00 .#',
    '~22:00 #.',
    '23:00 #.',
    "23:00' #.",
  ]);
});

test('zones that are half an hour or 45 minutes off keep whole cells', () => {
  expect(draw(PARIS, 'Asia/Kolkata', ['2027-01-18'], '09:00', '11:00')).toEqual(['18', '13:30 #', '14:30 #']);
  expect(draw(PARIS, 'Asia/Kathmandu', ['2027-01-18'], '09:00', '10:00', 30)).toEqual(['18', '13:45 #', '14:15 #']);
});

test("hours that cross the viewer's midnight go on under the next date", () => {
  expect(draw(PARIS, 'Asia/Kolkata', ['2027-01-18', '2027-01-19', '2027-01-25'], '18:00', '21:00')).toEqual([
    '18 19 20 25 26',
    '00:30 .##.#',
    '~22:30 ##.#.',
    '23:30 ##.#.',
  ]);
});

const ZONES = [
  PARIS,
  'America/New_York',
  'America/Santiago',
  'America/Havana',
  'America/St_Johns',
  'Asia/Kolkata',
  'Asia/Kathmandu',
  'Australia/Lord_Howe',
  'Pacific/Chatham',
  'Pacific/Kiritimati',
  'Pacific/Pago_Pago',
  'Antarctica/Troll',
];
const zone = fc.constantFrom(...ZONES);
/** Each of these starts a month in which many clocks change. */
const dates = fc
  .tuple(
    fc.constantFrom('2027-03-10', '2027-10-10', '2027-09-03'),
    fc.uniqueArray(fc.nat(30), { minLength: 1, maxLength: 14 }),
  )
  .map(([first, days]) => days.map((day) => addDays(first, day)).sort());
const time = fc.nat(95).map((quarter) => quarter * 15);

test("every cell has exactly one place, under the viewer's date and time, and each column runs forwards", () => {
  const check = (host, viewer, days, span, step) => {
    const cells = cellsIn(host, days, span, step);
    // Hours that a clock change pushes into the next day's are refused when a grid is made.
    fc.pre(cells.every(({ start }, index) => start >= (cells[index - 1]?.end ?? 0)));
    const { dates, rows, places } = layOutHours(cells, step, ianaZone(viewer));
    expect(
      places
        .flat()
        .filter((index) => index !== null)
        .sort((a, b) => a - b),
    ).toEqual([...cells.keys()]);
    for (const [column, date] of dates.entries()) {
      const own = rows.map((row, at) => ({ ...row, index: places[at][column] })).filter(({ index }) => index !== null);
      expect(own.map(({ index }) => index)).toEqual(own.map((_, at) => own[0].index + at));
      expect(own.map(({ minute }) => wallTimeOn(date, minute * MINUTE))).toEqual(
        own.map(({ index }) => toWallTime(ianaZone(viewer), cells[index].start)),
      );
    }
  };
  const span = fc.record({ from: time, to: time });
  fc.assert(fc.property(zone, zone, dates, span, fc.constantFrom(15, 30, 60), check), { seed: 19, numRuns: 600 });
});

test('whole days stand once each, in their own month and under their weekday', () => {
  const check = (days, firstWeekday) => {
    const found = layOutDays(days, firstWeekday).flatMap(({ month, weeks }) =>
      weeks.flatMap(({ first, places }) => {
        expect(weekdayOf(first)).toBe(firstWeekday);
        return places.flatMap((index, at) => (index === null ? [] : [[index, addDays(first, at), month]]));
      }),
    );
    expect(found).toEqual(days.map((date, index) => [index, date, `${date.slice(0, 8)}01`]));
  };
  fc.assert(fc.property(dates, fc.constantFrom(1, 6, 7), check), { seed: 19 });
});

test('strokes and arrow keys pass over empty places', () => {
  const places = [
    [0, null, 4],
    [1, 3, null],
    [2, null, 5],
  ];
  expect(rectangleOf(places, 5, 3)).toEqual([3, 5]);
  expect(cellsToward(places, 0, 'right')).toEqual([4]);
  expect(cellsToward(places, 2, 'up')).toEqual([1, 0]);
  expect(cellsToward(places, 3, 'down')).toEqual([]);
});
