import fc from 'fast-check';
import { expect, test } from 'vitest';
import { availabilityOf, holds, RANGE, STEP, schedule, stepsOf } from '#test/harness/schedules.ts';
import { filled, overlay } from '../availability/timeline.ts';
import { ianaZone } from '../time/iana-zone.ts';
import { DAY, HOUR } from '../time/instant.ts';
import { addDays } from '../time/plain-date.ts';
import { dateAt, instantOn } from '../time/zone.ts';
import { dayByDay, likelyKind, statusInHour } from './day-by-day.ts';
import { KINDS_OF_TIME } from './kinds-of-time.ts';

const PARIS = ianaZone('Europe/Paris');
const MONDAY = '2027-03-01';
const at = (day, hour) => instantOn(PARIS, addDays(MONDAY, day), hour * HOUR);
const WEEK = { span: { first: MONDAY, last: addDays(MONDAY, 6) }, soonest: at(0, 0), length: 2 * HOUR, zone: PARIS };
const EVENINGS = { ...WEEK, kind: 'evenings' };

/** Someone who is busy, except for each `[day, from, to, status]`. */
const person = (...stretches) => ({
  intervals: overlay(
    filled({ start: at(0, 0), end: at(9, 0) }, 'busy'),
    stretches.map(([day, from, to, status = 'available']) => ({ start: at(day, from), end: at(day, to), status })),
  ),
  zone: PARIS,
  isRequired: true,
});
const STRANGER = { intervals: [], zone: PARIS, isRequired: true };
const monday = (people, question = EVENINGS) => dayByDay(people, question).days[0];

test('two people who each have two free hours, but not the same two, are not both free', () => {
  const people = [person([0, 18, 20]), person([0, 20, 22])];
  expect(monday(people).statuses).toEqual(['available', 'partly']);
  expect(dayByDay(people, EVENINGS).best).toBeUndefined();
});

test('a cell answers for the kind and the length that were asked', () => {
  const people = [person([0, 10, 13], [0, 19, 21]), person([0, 10, 13], [0, 20, 21])];
  expect(monday(people).statuses).toEqual(['available', 'busy']);
  expect(monday(people, { ...EVENINGS, length: HOUR })).toMatchObject({
    time: { start: at(0, 20), end: at(0, 21) },
    statuses: ['available', 'available'],
  });
  expect(monday(people, { ...WEEK, kind: 'any' }).time.start).toBe(at(0, 10));
  expect(monday(people, { ...WEEK, kind: 'whole_day' }).statuses).toEqual(['busy', 'busy']);
});

test('a maybe is not free, and nothing known stays unknown, at night too', () => {
  const people = [STRANGER, person([0, 18, 24]), person([0, 18, 24, 'tentative']), STRANGER];
  for (const soonest of [at(0, 0), at(0, 22)])
    expect(monday(people, { ...EVENINGS, soonest }).statuses).toEqual(['unknown', 'available', 'tentative', 'unknown']);
});

test('the best day is the one that suits the most people, without those who are optional', () => {
  const [ana, ben, cleo] = [person([1, 18, 23], [4, 18, 23]), person([4, 19, 21]), person([1, 18, 23])];
  expect(dayByDay([ana, ben, { ...cleo, isRequired: false }], EVENINGS).best).toBe(addDays(MONDAY, 4));
  expect(dayByDay([ana, { ...ben, isRequired: false }, cleo], EVENINGS).best).toBe(addDays(MONDAY, 1));
  expect(dayByDay([ana, STRANGER], EVENINGS).best).toBeUndefined();
});

test('only days with a time of that kind are listed', () => {
  const days = (question) => dayByDay([STRANGER], { ...WEEK, ...question }).days.map(({ date }) => +date.slice(8));
  expect(days({ kind: 'weekends' })).toEqual([6, 7]);
  expect(days({ kind: 'whole_weekend' })).toEqual([6]);
  expect(days({ kind: 'evenings', soonest: at(0, 23) })).toEqual([2, 3, 4, 5, 6, 7]);
  expect(days({ kind: 'any', soonest: at(1, 1) })).toEqual([2, 3, 4, 5, 6, 7]);
  expect(days({ kind: 'evenings', length: 8 * HOUR })).toEqual([]);
});

test('an hour is free only if all of it is', () => {
  const { intervals } = person([0, 18.5, 20]);
  const statuses = [17, 18, 19].map((hour) => statusInHour(intervals, { start: at(0, hour), end: at(0, hour + 1) }));
  expect(statuses).toEqual(['busy', 'partly', 'available']);
  expect(statusInHour([], { start: at(0, 9), end: at(0, 10) })).toBe('unknown');
});

test('evenings are the likely kind, unless clocks differ or only another time suits everyone', () => {
  const [both, days] = [person([0, 10, 23]), person([0, 10, 17])];
  expect(likelyKind([both, both, STRANGER], WEEK)).toBe('evenings');
  expect(likelyKind([both, person()], WEEK)).toBe('evenings');
  expect(likelyKind([both, days], WEEK)).toBe('any');
  expect(likelyKind([both, { ...both, zone: ianaZone('America/Montreal') }], WEEK)).toBe('any');
});

test('whatever their calendars, those who show as free on a day are free together for the whole length', () => {
  const someone = schedule.map((one) => ({ intervals: availabilityOf(one, RANGE), zone: one.zone, isRequired: true }));
  const kinds = fc.constantFrom(...KINDS_OF_TIME.filter((kind) => kind !== 'whole_weekend'));
  const span = { first: dateAt(PARIS, RANGE.start), last: dateAt(PARIS, RANGE.end + DAY) };
  const people = fc.array(someone, { minLength: 1, maxLength: 4 });
  const check = (everyone, kind, steps) => {
    const question = { span, soonest: RANGE.start, kind, length: steps * STEP, zone: PARIS };
    for (const { date, time, statuses } of dayByDay(everyone, question).days) {
      expect(dateAt(PARIS, time.start)).toBe(date);
      if (kind !== 'whole_day') expect(time.end - time.start).toBe(question.length);
      const isFree = ({ intervals }) =>
        stepsOf(time).every((step) => intervals.find(holds(step))?.status === 'available');
      expect(statuses.map((status) => status === 'available')).toEqual(everyone.map(isFree));
    }
  };
  fc.assert(fc.property(people, kinds, fc.integer({ min: 1, max: 8 }), check), { numRuns: 60 });
});
