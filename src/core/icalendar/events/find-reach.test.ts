import { describe, expect, test } from 'vitest';
import { formatInstant } from '#core/time/instant.ts';
import { calendar, component, event, read } from '#test/calendars/calendar-text.ts';

const EXCHANGE = 'PRODID:Microsoft Exchange Server 2010';
const THREE_MONTHS = 'outlook 2027-01-01T00:00 2027-04-07T22:00';

/** Read on 8 January 2027 for an owner in Paris, in a window of that year. */
function reachOf(file, origin = {}) {
  const { reach } = read(file, { origin: { readAt: Date.parse('2027-01-08T10:00:00Z'), ...origin } });
  return reach && [reach.reason, ...[reach.start, reach.end].map((at) => formatInstant(at).slice(0, 16))].join(' ');
}

describe('an Outlook calendar', () => {
  test('reaches three months, whether its PRODID or its address tells', () => {
    expect(reachOf(calendar(EXCHANGE))).toBe(THREE_MONTHS);
    expect(reachOf(calendar(), { isOutlookLink: true })).toBe(THREE_MONTHS);
    expect(reachOf(calendar('PRODID:-//Google Inc//Google Calendar 70.9054//EN'))).toBeUndefined();
  });

  test.each([
    [['DTSTART:20270610T090000Z', 'DURATION:PT1H'], '2027-06-10T10:00'],
    [['DTSTART:20270610T090000Z', 'DURATION:PT1H', 'TRANSP:TRANSPARENT'], '2027-06-10T10:00'],
    [['DTSTART:20270408T090000Z', 'DURATION:PT1H'], '2027-04-08T10:00'],
    [['DTSTART;VALUE=DATE:20270610', 'DTEND;VALUE=DATE:20271201'], '2027-06-10T22:00'],
  ])('reaches to the later one-off event %j', (lines, end) => {
    const earlier = event('DTSTART:20270501T090000Z', 'RRULE:FREQ=DAILY');
    expect(reachOf(calendar(EXCHANGE, event(...lines), earlier))).toBe(`outlook 2027-01-01T00:00 ${end}`);
  });

  test.each([
    ['DTSTART:20270110T090000Z', 'DURATION:PT1H', 'RRULE:FREQ=WEEKLY'],
    ['DTSTART:20270610T090000Z', 'RECURRENCE-ID:20270609T090000Z'],
    ['DTSTART;VALUE=DATE:20270201', 'DTEND;VALUE=DATE:20271201'],
  ])('reaches no further for %s with %s', (...lines) => {
    expect(reachOf(calendar(EXCHANGE, event(...lines)))).toBe(THREE_MONTHS);
  });

  test('is not short with a one-off event beyond the window', () => {
    expect(reachOf(calendar(EXCHANGE, event('DTSTART:20290610T090000Z')))).toBeUndefined();
  });
});

describe('a stated range', () => {
  const freeBusy = (from, to) => component('VFREEBUSY', `DTSTART:${from}T000000Z`, `DTEND:${to}T000000Z`);
  const FEBRUARY = 'stated 2027-02-01T00:00 2027-03-01T00:00';
  const bounds = (name) => [`X-${name}START:20270201T000000Z`, `X-${name}END:20270301T000000Z`];

  test("is that of a VFREEBUSY, of Outlook's export, or of a school timetable", () => {
    expect(reachOf(calendar(freeBusy('20270201', '20270301')))).toBe(FEBRUARY);
    expect(reachOf(calendar(EXCHANGE, ...bounds('CLIP')))).toBe(FEBRUARY);
    expect(reachOf(calendar('PRODID:Copyright Index-Education - HYPERPLANNING', ...bounds('CAL')))).toBe(FEBRUARY);
  });

  test("is not Outlook's first and last event, a VFREEBUSY beside events, or an unreadable date", () => {
    expect(reachOf(calendar('PRODID:-//Microsoft Corporation//Outlook 16.0//EN', ...bounds('CAL')))).toBeUndefined();
    expect(reachOf(calendar(freeBusy('20270201', '20270301'), event('DTSTART:20270610')))).toBeUndefined();
    expect(reachOf(calendar('X-CLIPEND:soon'))).toBeUndefined();
  });

  test('runs through ranges that follow on, and stops at a gap', () => {
    const ranges = [
      freeBusy('20270501', '20270601'),
      freeBusy('20261201', '20270201'),
      freeBusy('20270201', '20270301'),
    ];
    expect(reachOf(calendar(...ranges))).toBe('stated 2027-01-01T00:00 2027-03-01T00:00');
  });

  test('keeps an end that has passed', () => {
    expect(reachOf(calendar(freeBusy('20260201', '20260301')))).toBe('stated 2027-01-01T00:00 2026-03-01T00:00');
  });

  test('is what all the calendars of a file have in common', () => {
    expect(reachOf(calendar(EXCHANGE) + calendar() + calendar(freeBusy('20270201', '20271001')))).toBe(
      'outlook 2027-02-01T00:00 2027-04-07T22:00',
    );
  });
});
