import fc from 'fast-check';
import { Temporal } from 'temporal-polyfill';
import { describe, expect, test } from 'vitest';
import { ianaZone, isIanaZone } from './iana-zone.ts';
import { formatInstant, HOUR, MINUTE } from './instant.ts';
import { addMonths, isPlainDate } from './plain-date.ts';
import { instantOn, toInstant } from './zone.ts';

const zoneNames = fc.constantFrom(
  ...['Europe/Paris', 'America/Montreal', 'America/Santiago', 'Africa/Casablanca'],
  ...['Australia/Lord_Howe', 'Asia/Kathmandu', 'Pacific/Apia', 'UTC'],
);

describe('a zone', () => {
  test('reads the wall times around every clock change as Temporal does', () => {
    // Temporal has the runtime's rules, which may be out of date for later years. zone-table.test.ts covers those.
    const year = fc.integer({ min: 1990, max: 2024 });
    const quarterHours = fc.integer({ min: -12, max: 12 });
    fc.assert(
      fc.property(zoneNames, year, fc.integer({ min: 1, max: 12 }), quarterHours, (timeZone, year, month, steps) => {
        const start = Temporal.ZonedDateTime.from({ timeZone, year, month, day: 1 });
        const change = start.getTimeZoneTransition('next') ?? start;
        const wall = change.toPlainDateTime().add({ minutes: 15 * steps });
        const expected = wall.toZonedDateTime(timeZone).epochMilliseconds;
        expect(toInstant(ianaZone(timeZone), Date.parse(`${wall}Z`))).toBe(expected);
      }),
      { numRuns: 500 },
    );
  });

  test('moves a skipped time forward, and takes the first of a repeated one', () => {
    const paris = ianaZone('Europe/Paris');
    const halfPastTwo = 2 * HOUR + 30 * MINUTE;
    expect(formatInstant(instantOn(paris, '2027-03-28', halfPastTwo))).toBe('2027-03-28T01:30:00Z');
    expect(formatInstant(instantOn(paris, '2027-10-31', halfPastTwo))).toBe('2027-10-31T00:30:00Z');
  });

  test('is known by its aliases, but not as a bare offset or a made-up name', () => {
    expect(['America/Montreal', 'Etc/GMT+5', 'utc'].filter(isIanaZone)).toHaveLength(3);
    expect(['+01:00', 'Europe/Atlantis', ''].filter(isIanaZone)).toEqual([]);
  });
});

describe('a plain date', () => {
  test('must exist', () => {
    const dates = ['2028-02-29', '2027-02-29', '2027-13-01', '2027-1-1', '2027-01-01T00:00'];
    expect(dates.filter(isPlainDate)).toEqual(['2028-02-29']);
  });

  test('stops at the end of a shorter month', () => {
    expect(addMonths('2027-01-31', 1)).toBe('2027-02-28');
    expect(addMonths('2028-02-29', 12)).toBe('2029-02-28');
    expect(addMonths('2027-01-15', -1)).toBe('2026-12-15');
  });
});
