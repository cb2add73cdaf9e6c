import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ianaZone } from '#core/time/iana-zone.ts';
import { DAY, HOUR, MINUTE } from '#core/time/instant.ts';
import { cellsOf, timesIn } from './cells.ts';
import { spansOf } from './painting.ts';
import { bestTimesOf, heatOf, votersOver } from './ranking.ts';
import { gridFrom } from './terms.ts';

const gridIn = (zone, dates, startHour, endHour, stepMinutes = 60, minutes = 60) =>
  gridFrom({ dates, startTime: startHour * 60, endTime: endHour * 60, stepMinutes, minutes }, ianaZone(zone));
const iso = (instant) => new Date(instant).toISOString().slice(0, 16);
const startsOf = (some) => some.map(({ start }) => iso(start));

test.for([
  ['the clocks go forward', 'Europe/Paris', '2027-03-28', ['2027-03-28T00:00', '2027-03-28T01:00']],
  [
    'the clocks go back',
    'Europe/Paris',
    '2027-10-31',
    ['2027-10-30T23:00', '2027-10-31T00:00', '2027-10-31T01:00', '2027-10-31T02:00'],
  ],
  ['a half-hour zone', 'Asia/Kolkata', '2027-03-04', ['2027-03-03T19:30', '2027-03-03T20:30', '2027-03-03T21:30']],
  [
    'the clocks go back by half an hour',
    'Australia/Lord_Howe',
    '2027-04-04',
    ['2027-04-03T14:00', '2027-04-03T15:00', '2027-04-03T16:00', '2027-04-03T17:00'],
  ],
])('01:00 to 04:00 has a cell for each real hour: %s', ([, zone, date, starts]) => {
  expect(startsOf(cellsOf(gridIn(zone, [date], 1, 4)))).toEqual(starts);
});

test('a plan can run over midnight into the next window, and never over a gap', () => {
  const grid = gridIn('UTC', ['2027-03-04', '2027-03-05', '2027-03-07'], 0, 0, 60, 180);
  const starts = startsOf(timesIn(grid));
  expect(starts).toContain('2027-03-04T23:00');
  expect(starts.filter((start) => start > '2027-03-05T20:00' && start < '2027-03-07')).toEqual(['2027-03-05T21:00']);
});

test('two whole days are two dates, though one of them has 25 hours', () => {
  const grid = gridIn('Europe/Paris', ['2027-10-30', '2027-10-31', '2027-11-02'], 0, 0, 1440, 2880);
  expect(timesIn(grid).map(({ start, end }) => [iso(start), (end - start) / HOUR])).toEqual([['2027-10-29T22:00', 49]]);
});

const QUARTER = 15 * MINUTE;
const quartersOf = ({ start, end }) => Array.from({ length: (end - start) / QUARTER }, (_, n) => start + n * QUARTER);

/** Tries every start, and looks up each quarter of an hour in each person's spans. It knows nothing of cells. */
function searchByBruteForce(grid, people, now) {
  const asked = new Set(grid.windows.flatMap(quartersOf));
  const isByDay = grid.stepMinutes === 1440;
  const candidates = grid.windows.flatMap((window, index) => {
    if (isByDay) return { start: window.start, end: grid.windows[index + grid.minutes / 1440 - 1]?.end ?? 0 };
    const starts = quartersOf(window).filter((start) => (start - window.start) % (grid.stepMinutes * MINUTE) === 0);
    return starts.map((start) => ({ start, end: start + grid.minutes * MINUTE }));
  });
  const votesOf = people.map(
    (spans) => new Map(spans.flatMap((span) => quartersOf(span).map((quarter) => [quarter, span.vote]))),
  );
  let left = candidates
    .filter((time) => time.end > time.start && quartersOf(time).every((quarter) => asked.has(quarter)))
    .filter(({ start, end }) => (isByDay ? Math.min(start + DAY, end) : start) > now)
    .map((time) => {
      const can = (...votes) => votesOf.filter((own) => quartersOf(time).every((at) => votes.includes(own.get(at))));
      return { ...time, yes: can('yes').length, ifNeedBe: can('yes', 'if_need_be').length - can('yes').length };
    })
    .filter(({ yes, ifNeedBe }) => yes + ifNeedBe > 0);
  const best = [];
  while (left.length > 0 && best.length < 10) {
    const score = ({ yes, ifNeedBe }) => yes * 100 + ifNeedBe;
    const next = left.find((time) => left.every((other) => score(other) <= score(time)));
    best.push(next);
    left = left.filter(({ start, end }) => end <= next.start || start >= next.end);
  }
  return best;
}

/** Each begins two days before a change of the clocks, if the zone has one. */
const PLACES = [
  ['Europe/Paris', '2027-03-26'],
  ['Europe/Paris', '2027-10-29'],
  ['America/Santiago', '2027-09-03'],
  ['America/St_Johns', '2027-11-05'],
  ['Australia/Lord_Howe', '2027-04-02'],
  ['Asia/Kathmandu', '2027-03-01'],
];

test('the ranking is that of a brute-force search', () => {
  const quarter = fc.integer({ min: 0, max: 95 }).map((count) => count / 4);
  const runs = fc.array(fc.tuple(fc.constantFrom(...'yyycmm.n'), fc.integer({ min: 1, max: 14 })), { minLength: 1 });
  let ranked = 0;
  fc.assert(
    fc.property(
      fc.constantFrom(...PLACES),
      fc.uniqueArray(fc.integer({ min: 0, max: 4 }), { minLength: 1 }),
      fc.oneof(fc.tuple(quarter, quarter), fc.constant([0, 0])),
      fc.constantFrom([15, 45], [30, 60], [30, 210], [60, 60], [60, 90], [1440, 1440], [1440, 2880]),
      fc.array(runs, { maxLength: 6 }),
      fc.integer({ min: -24, max: 48 }),
      ([zone, first], days, hours, [step, minutes], people, hoursGone) => {
        const dates = days.map((day) => iso(Date.parse(first) + day * DAY).slice(0, 10));
        const grid = gridIn(zone, dates, ...hours, step, minutes);
        const size = cellsOf(grid).length;
        const paintings = people.map((runs) => ''.padEnd(size, runs.map(([ink, n]) => ink.repeat(n)).join('')));
        const now = Date.parse(first) + hoursGone * HOUR;
        const heat = heatOf(grid, paintings);
        const found = bestTimesOf(heat, now).map((time) => {
          const voters = votersOver(
            paintings.map((painted) => ({ painted })),
            time,
          );
          return { start: time.start, end: time.end, yes: voters.yes.length, ifNeedBe: voters.if_need_be.length };
        });
        const spans = paintings.map((painting) => spansOf(grid, painting));
        expect(found).toEqual(searchByBruteForce(grid, spans, now));
        const isFreeIn = (cell) => (own) =>
          own.some(({ start, end, vote }) => vote === 'yes' && start <= cell.start && cell.end <= end);
        expect(heat.cells.yes).toEqual(cellsOf(grid).map((cell) => spans.filter(isFreeIn(cell)).length));
        ranked += found.length;
      },
    ),
    { seed: 2027, numRuns: 300 },
  );
  expect(ranked).toBeGreaterThan(500);
});
