import { inDays } from './calendars.ts';
import { button } from './steps.ts';

export const week = (scope) => scope.getByRole('table', { name: 'Who is free on which day' });
export const hours = (page) => page.getByRole('table', { name: 'Hour by hour' });
export const dates = (page) => page.getByRole('heading', { level: 2 }).getByRole('button');

export const cellsOf = (grid, name) =>
  grid
    .getByRole('row')
    .filter({ has: grid.page().getByRole('rowheader', { name, exact: true }) })
    .getByRole('cell');

export const dayButton = (page, days) =>
  week(page).getByRole('button', { name: new RegExp(`\\b${inDays(days).day}\\b`) });
export const openDay = (page, days) => dayButton(page, days).click();
export const chooseHour = (page, hour) => button(hours(page), `${hour}:00`).click();

export async function sendPoll(page, title) {
  await button(page, /^Put \d times? to a vote$/).click();
  await page.getByLabel('What’s the plan?').fill(title);
  await button(page, 'Send the poll').click();
}
