import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SLOT_NAMES } from '../availability/slots.ts';
import { ianaZone } from '../time/iana-zone.ts';
import { DAY, HOUR } from '../time/instant.ts';
import { overlaps } from '../time/interval.ts';
import { addDays, datesFrom, weekdayOf } from '../time/plain-date.ts';
import { occurrencesOf } from './occurrences.ts';
import { datesOfSeries } from './timing.ts';

/** The furthest from UTC on both sides, a clock change of half an hour, and one at midnight. */
const ZONES = ['Europe/Paris', 'Pacific/Kiritimati', 'Pacific/Pago_Pago', 'Australia/Lord_Howe', 'America/Santiago'];

/** From 1 March to 30 April, in which all those clocks that change do so. */
const date = fc.integer({ min: 0, max: 60 }).map((days) => addDays('2027-03-01', days));
const minutes = fc.oneof(fc.constantFrom(0, 150, 1439), fc.integer({ min: 0, max: 1439 }));
const times = fc.oneof(
  fc.record({ startTime: minutes, endTime: fc.option(minutes), timeSlots: fc.constant([]) }),
  fc.record({ startTime: fc.constant(null), endTime: fc.constant(null), timeSlots: fc.subarray([...SLOT_NAMES]) }),
);
const timingOf = (isRecurring, mostDays) =>
  fc
    .tuple(date, fc.nat(mostDays), times, fc.subarray([1, 2, 3, 4, 5, 6, 7], { minLength: 1 }))
    .map(([startDate, days, times, daysOfWeek]) => ({
      startDate,
      endDate: addDays(startDate, days),
      ...times,
      isRecurring,
      daysOfWeek,
    }));
const severalDays = timingOf(false, 9);
const exceptions = fc.dictionary(date, fc.oneof(fc.constant('skipped'), severalDays), { maxKeys: 12 });

test('the dates in a range are those of the whole plan that overlap it', () => {
  const timing = fc.oneof({ arbitrary: timingOf(true, 60), weight: 4 }, { arbitrary: severalDays, weight: 1 });
  const length = fc.oneof(fc.constantFrom(1, HOUR, 3 * DAY, Infinity), fc.integer({ min: 1, max: 20 * DAY }));
  fc.assert(
    fc.property(
      timing,
      exceptions,
      fc.constantFrom(...ZONES),
      length,
      fc.nat(),
      (timing, exceptions, name, length, pick) => {
        const zone = ianaZone(name);
        const all = occurrencesOf(timing, exceptions, zone);
        // A range that only just touches a date, or only just misses it, is the one most likely to go wrong.
        const near = all[pick % all.length] ?? { start: Date.parse(timing.startDate), end: Date.parse(timing.endDate) };
        const ranges = [0, 1].flatMap((touch) => [
          { start: near.end - touch, end: near.end - touch + length },
          { start: near.start + touch - length, end: near.start + touch },
        ]);
        for (const range of ranges)
          expect(occurrencesOf(timing, exceptions, zone, range)).toEqual(all.filter((one) => overlaps(one, range)));
      },
    ),
    { numRuns: 500 },
  );
});

test('a series has each chosen weekday from its start date to its end date, and no moved date besides', () => {
  fc.assert(
    fc.property(timingOf(true, 60), exceptions, (timing, exceptions) => {
      const expected = datesFrom(timing.startDate, timing.endDate).filter((day) =>
        timing.daysOfWeek.includes(weekdayOf(day)),
      );
      expect(datesOfSeries(timing)).toEqual(expected);
      expect(
        occurrencesOf(timing, exceptions, ianaZone('Europe/Paris'))
          .map((one) => one.date)
          .sort(),
      ).toEqual(expected);
    }),
  );
});
