import fc from 'fast-check';
import { Zip, ZipDeflate, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { attempt, calendar, failsWith, sample } from '#test/calendars/calendar-text.ts';
import { CalendarError } from './calendar-error.ts';
import { listCalendars } from './calendar-file.ts';
import { MAX_CALENDAR_BYTES } from './limits.ts';

const PERSONAL = Buffer.from(sample('personal.ics'));
const list = (bytes) => listCalendars(bytes, 'My export.ics').map((one) => ({ ...one, bytes: Buffer.from(one.bytes) }));

describe('a plain file', () => {
  test.each([
    ['X-WR-CALNAME:Sport\\, été', { name: 'Sport, été' }],
    ['X-WR-CALNAME:zoe@example.org', { name: 'zoe@example.org', address: 'zoe@example.org' }],
    ['X-WR-CALNAME:abc@group.calendar.google.com', { name: 'abc@group.calendar.google.com' }],
    ['X-WR-CALNAME: ', { name: 'My export' }],
  ])('with %s is one calendar', (line, expected) => {
    const bytes = Buffer.from(`\ufeff${calendar(line)}`, 'utf16le');
    expect(list(bytes)).toEqual([{ ...expected, bytes }]);
  });
});

describe('an archive', () => {
  test('gives a .vcs file too, named without its ending', () => {
    const bytes = Buffer.from(calendar('VERSION:1.0'));
    expect(list(zipSync({ 'Old phone.VCS': bytes }))).toEqual([{ name: 'Old phone', bytes }]);
  });

  test('gives its calendars, whatever it is called, and nothing else', () => {
    const plain = Buffer.from(calendar());
    const archive = zipSync({
      'a.ics': PERSONAL,
      'Takeout/Fêtes.ICS': [plain, { level: 0 }],
      '__MACOSX/a.ics': plain,
      '._a.ics': plain,
      'a.txt': plain,
    });
    expect(list(archive)).toEqual([
      { name: 'zoe@example.org', address: 'zoe@example.org', bytes: PERSONAL },
      { name: 'Fêtes', bytes: plain },
    ]);
  });

  test.each([
    ['', PERSONAL, 6],
    [", even if an entry holds bytes that look like the archive's own", Buffer.from(`${PERSONAL}PK\x07\x08 more`), 0],
  ])('may give its sizes only at its end, as Google does%s', (_, bytes, level) => {
    const chunks = [];
    const archive = new Zip((_, chunk) => chunks.push(chunk));
    const entry = new ZipDeflate('a.ics', { level });
    archive.add(entry);
    entry.push(bytes, true);
    archive.end();
    expect(list(Buffer.concat(chunks))[0].bytes).toEqual(bytes);
  });

  test('is refused without a calendar, or cut short', () => {
    expect(() => list(zipSync({}))).toThrow(failsWith('no_calendar_in_archive'));
    expect(() => list(zipSync({ 'a.ics': PERSONAL }).subarray(0, -30))).toThrow(failsWith('bad_archive'));
  });

  test('is refused when its calendars together pass the limit, whatever sizes it claims', () => {
    const half = new Uint8Array(MAX_CALENDAR_BYTES / 2 + 1);
    const honest = Buffer.from(zipSync({ 'a.ics': half, 'b.ics': half }, { level: 1 })).toString('hex');
    const size = Buffer.from(new Uint32Array([half.length]).buffer).toString('hex');
    const lying = honest.replaceAll(size, '01000000');
    expect(lying).not.toBe(honest);
    expect(() => list(Buffer.from(lying, 'hex'))).toThrow(failsWith('too_large'));
  });

  test('with a changed byte gives the true calendar or an error', () => {
    const archive = zipSync({ 'a.ics': PERSONAL });
    fc.assert(
      fc.property(fc.integer({ min: 4, max: archive.length - 1 }), fc.nat(255), (at, byte) => {
        const outcome = attempt(() => list(archive.with(at, byte)));
        expect(outcome instanceof CalendarError || PERSONAL.equals(outcome[0].bytes)).toBe(true);
      }),
      { numRuns: 1000 },
    );
  });
});
