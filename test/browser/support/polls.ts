import { expect } from '@playwright/test';
import { tapDays } from './asking.ts';
import { inDays } from './calendars.ts';
import { call } from './fixtures.ts';
import { button } from './steps.ts';

export const PHONE = { viewport: { width: 390, height: 800 }, hasTouch: true };

const grid = (scope) => scope.getByRole('table', { name: /Who can, when|Qui peut, et quand/ });

/** The rows of a list of options, or on a poll's page the cells of the grid's first row, which is mine. */
export const options = (scope) =>
  scope
    .getByRole('list', { name: /Proposed times|Dates proposées/ })
    .locator('> li')
    .or(grid(scope).locator('tbody > tr:first-child > td'));

/** What says yes to an option that has no vote yet, in a list or in the grid. */
export const yesTo = (scope, index) => options(scope).nth(index).getByRole('button').first();

const TAPS = { Yes: 1, 'If need be': 2, No: 3 };

/** Fills in my empty row of the grid. A null leaves its cell as it is. */
export async function tapRow(page, ...votes) {
  for (const [index, vote] of votes.entries()) {
    const cell = yesTo(page, index);
    for (let tap = 0; tap < (TAPS[vote] ?? 0); tap++) {
      const before = await cell.textContent();
      await cell.click();
      await expect(cell).not.toHaveText(before);
    }
  }
}

/** Opens the names of those who voted on the option that is picked out, and checks them by their vote. */
export async function expectVoters(page, votes) {
  await button(results(page), 'Who answered what').click();
  const sheet = page.getByRole('dialog');
  await expect(sheet.getByRole('heading', { level: 3 })).toHaveText(Object.keys(votes));
  for (const [name, voters] of Object.entries(votes))
    await expect(sheet.getByRole('list', { name }).getByRole('listitem')).toHaveText(voters);
  await button(sheet, 'Close').click();
}

/** The option that is shown in full under a poll's grid: the leading one, unless another was tapped. */
export const results = (page) => page.getByRole('group', { name: /The date picked out|La date en évidence/ });
export const voterRows = (page) => grid(page).locator('tbody tr');

export async function scrollToLastVoter(page) {
  await expect(grid(page)).toHaveAttribute('aria-busy', 'false');
  await grid(page).evaluate(({ parentElement: box }) => box.scrollTo({ top: box.scrollHeight }));
}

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
  await tapDays(page, days);
  await button(page, 'Add this time').click();
}

/** Picks an option out in the grid, by its place. */
export const showOption = (page, index) => page.getByRole('columnheader').getByRole('button').nth(index).click();

export async function pick(page, index) {
  await showOption(page, index);
  await button(page, 'Set this date').click();
  await button(page, 'Set the date').click();
}
