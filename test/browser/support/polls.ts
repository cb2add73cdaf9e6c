import { inDays } from './calendars.ts';
import { call } from './fixtures.ts';
import { button } from './steps.ts';

export const PHONE = { viewport: { width: 390, height: 800 }, hasTouch: true };

export const options = (scope) => scope.getByRole('list', { name: /Proposed times|Dates proposées/ }).locator('> li');

/** The option that is shown in full under a poll's grid: the leading one, unless another was tapped. */
export const results = (page) => page.getByRole('group', { name: /The date picked out|La date en évidence/ });
export const voterRows = (page) => page.getByRole('table', { name: 'Who can, when' }).locator('tbody tr');

/** An instant, by the clocks of Paris. */
export const parisTime = (days, hour) =>
  new Date(
    inDays(days).toZonedDateTime({ timeZone: 'Europe/Paris', plainTime: { hour } }).epochMilliseconds,
  ).toISOString();

export const hourIn = (timeZone, instant) =>
  new Date(instant).toLocaleTimeString('en-GB', { timeZone, timeStyle: 'short' });

export const evening = (days) => ({ start: parisTime(days, 19), end: parisTime(days, 21) });

/** Gives someone a calendar for the next month, with these busy times. */
export const setBusy = (page, busy) =>
  call(page, 'POST', '/api/calendar/imports', {
    name: 'Mine',
    from: parisTime(-1, 0),
    to: parisTime(35, 0),
    busy: busy.map((time) => ({ ...time, status: 'busy' })),
  });

export async function addTime(page, days) {
  await button(page, 'Add a time').click();
  await page.getByRole('dialog').getByLabel('Date').fill(inDays(days).toString());
  await button(page, 'Add this time').click();
}

/** Picks an option out in the grid, by its place. */
export const showOption = (page, index) => page.getByRole('columnheader').getByRole('button').nth(index).click();

export async function pick(page, index) {
  await showOption(page, index);
  await button(page, 'Set this date').click();
  await button(page, 'Set the date').click();
}
