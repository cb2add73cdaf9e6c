import { expect, test } from 'vitest';
import { datesOf, turnMonth, weekAround, weeksAhead } from './calendar-page.ts';
import { addDays, datesFrom } from './plain-date.ts';

test('on the 29th, the month view starts at the current week, and the rest of the month is one page back', () => {
  const page = weeksAhead('2026-12-29', 1);
  expect(page).toEqual({ first: '2026-12-28', last: '2027-01-31' });
  expect(turnMonth(page, -1, '2026-12-29', 1)).toMatchObject({ month: '2026-12-01', first: '2026-11-30' });
  expect(turnMonth(page, 1, '2026-12-29', 1)).toMatchObject({ month: '2027-02-01', last: '2027-02-28' });
});

test.for([1, 6, 7])('with weeks from day %i, turning pages skips no date, and turning back returns', (weekday) => {
  for (const today of datesFrom('2027-01-01', '2028-03-01')) {
    const turn = (page, step) => turnMonth(page, step, today, weekday);
    let page = turn(turn(weeksAhead(today, weekday), -1), -1);
    for (let count = 0; count < 4; count++) {
      const next = turn(page, 1);
      expect([next.first <= addDays(page.last, 1), next.last >= page.last], today).toEqual([true, true]);
      expect(turn(next, -1)).toEqual(page);
      expect([weekAround(next.first, weekday).first, datesOf(next).length % 7]).toEqual([next.first, 0]);
      page = next;
    }
  }
});
