import fc from 'fast-check';
import { expect, test } from 'vitest';
import { calendar, event, read, spell } from '#test/calendars/calendar-text.ts';
import { flatten } from '../availability/timeline.ts';
import { ianaZone } from '../time/iana-zone.ts';
import { DAY, HOUR } from '../time/instant.ts';
import { filledDays, joinBusy, outsideDays } from './all-day.ts';
import { summarizeImport } from './import-summary.ts';
import { formatUtc } from './write/lines.ts';

// These days hold clock changes in America and Europe, and Havana's skips a midnight.
const RANGE = { from: '2027-03-10', to: '2027-03-30' };
const WINDOW = { start: Date.parse(RANGE.from), end: Date.parse(RANGE.to) };
const anyZone = fc.constantFrom('Europe/Paris', 'America/Havana', 'Pacific/Kiritimati', 'Pacific/Pago_Pago', 'UTC');

const anyEvent = fc
  .record({
    hour: fc.integer({ min: -72, max: 24 * 23 }),
    length: fc.integer({ min: 1, max: 60 }),
    isAllDay: fc.boolean(),
    shownAs: fc.constantFrom('BUSY', 'TENTATIVE', 'OOF', 'FREE'),
  })
  .map(({ hour, length, isAllDay, shownAs }) => {
    const start = formatUtc(WINDOW.start + hour * HOUR);
    const when = isAllDay
      ? [`DTSTART;VALUE=DATE:${start.slice(0, 8)}`, `DURATION:P${Math.ceil(length / 24)}D`]
      : [`DTSTART:${start}`, `DURATION:PT${length}H`];
    return event(...when, `X-MICROSOFT-CDO-BUSYSTATUS:${shownAs}`);
  });

test('what is sent for a file gives, in any other zone, what reading the file there would', () => {
  fc.assert(
    fc.property(fc.array(anyEvent, { maxLength: 12 }), anyZone, anyZone, (events, home, away) => {
      const file = calendar(...events);
      const reading = read(file, { ...RANGE, tz: home });
      const hidden = (summarizeImport([reading], WINDOW, home).allDay?.timed ?? []).map(({ start, end, status }) => ({
        start: Date.parse(start),
        end: Date.parse(end),
        status,
      }));
      const timed = flatten([...outsideDays(reading.busy, reading.days, ianaZone(home)), ...hidden]);
      const moved = joinBusy({ timed, days: reading.days }, ianaZone(away), WINDOW);
      expect(moved).toEqual(read(file, { ...RANGE, tz: away }).busy);
    }),
  );
});

test("Outlook's all-day events that are written as the owner's midnights are dates too", () => {
  const day = event('DTSTART:20270311T230000Z', 'DTEND:20270312T230000Z', 'X-MICROSOFT-CDO-ALLDAYEVENT:TRUE');
  expect(spell({ busy: read(calendar(day)).days })).toEqual(['03-12 00:00/03-13 00:00']);
});

test("Outlook's all-day events that are written as another zone's midnights stay on their dates", () => {
  const times = ['DTSTART;TZID=Europe/Paris:20270312T000000', 'DTEND;TZID=Europe/Paris:20270313T000000'];
  const file = calendar(event(...times, 'X-MICROSOFT-CDO-ALLDAYEVENT:TRUE'));
  expect(spell(read(file, { tz: 'America/Montreal' }))).toEqual(['03-12 05:00/03-13 05:00']);
});

test('a date is filled as firmly as its least firm moment, even where a clock change skips its midnight', () => {
  const events = [
    event('DTSTART;VALUE=DATE:20270314', 'STATUS:TENTATIVE'),
    event('DTSTART:20270314T150000Z', 'DURATION:PT1H'),
    event('DTSTART:20270320T150000Z', 'DURATION:PT30H'),
  ];
  const { busy } = read(calendar(...events), { tz: 'America/Havana' });
  const midnight = Date.parse('2027-03-14');
  expect(filledDays(busy, ianaZone('America/Havana'))).toEqual([
    { start: midnight, end: midnight + DAY, status: 'tentative' },
  ]);
});
