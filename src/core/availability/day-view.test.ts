import { expect, test } from 'vitest';
import { datesOf, instantsOf, monthAround, weekAround } from '../time/calendar-page.ts';
import { ianaZone } from '../time/iana-zone.ts';
import { hoursWorthShowing, viewDay } from './day-view.ts';
import { slotOn, slotsIn } from './slots.ts';

const [PARIS, MONTREAL] = ['Europe/Paris', 'America/Montreal'].map(ianaZone);

test('a Paris morning is drawn in the Montreal night, with its note apart from the viewer’s slots', () => {
  const morning = { ...slotOn(PARIS, '2027-01-06', 'morning'), status: 'available' };
  const note = { start: morning.start, end: morning.end, note: 'Coffee?' };
  const day = viewDay(MONTREAL, '2027-01-06', { intervals: [morning], slots: [morning], notes: [note] });
  expect(day.blocks).toMatchObject([{ from: 2, to: 6 }]);
  expect(day.slots.map(({ status }) => status)).toEqual(['unknown', 'unknown', 'unknown']);
  expect(day.otherNotes).toEqual([note]);
  expect(hoursWorthShowing([day])).toEqual({ from: 2, to: 23 });
});

test.for([PARIS, MONTREAL])(
  'a note on every slot of a day is shown once, and a note on one slot is shown there',
  (zone) => {
    const slots = slotsIn(PARIS, instantsOf(PARIS, { first: '2027-01-05', last: '2027-01-07' }));
    const holiday = slots.map(({ start, end }) => ({ start, end, note: 'Skiing' }));
    const lunch = { ...slotOn(zone, '2027-01-06', 'afternoon'), note: 'Lunch?' };
    const day = viewDay(zone, '2027-01-06', { intervals: [], slots: [], notes: [lunch, ...holiday] });
    expect(day.otherNotes.map(({ note }) => note)).toEqual(['Skiing']);
    expect(day.slots.map(({ note }) => note)).toEqual([undefined, 'Lunch?', undefined]);
  },
);

test.each(['2027-03-28', '2027-10-31'])(
  'on %s, when the clocks change, blocks stand where the clock puts them',
  (date) => {
    const evening = { ...slotOn(PARIS, date, 'evening'), status: 'busy' };
    expect(viewDay(PARIS, date, { intervals: [evening], slots: [], notes: [] }).blocks).toMatchObject([
      { from: 18, to: 23 },
    ]);
  },
);

test('a page starts on the locale’s first weekday', () => {
  expect([1, 7, 6].map((weekday) => weekAround('2027-01-03', weekday).first)).toEqual([
    '2026-12-28',
    '2027-01-03',
    '2027-01-02',
  ]);
  const month = datesOf(monthAround('2027-08-31', 1));
  expect([month[0], month.length]).toEqual(['2027-07-26', 42]);
});
