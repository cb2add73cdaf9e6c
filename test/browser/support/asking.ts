import { expect } from '@playwright/test';
import { inDays } from './calendars.ts';
import { button } from './steps.ts';

/** A day of the month on which dates are tapped. The page that opens first reaches at least 35 days ahead. */
export const day = (page, days) => page.locator(`[data-day="${inDays(days)}"] button`);

export async function tapDays(page, ...days) {
  for (const one of days) await day(page, one).click();
}

/** The dates that are chosen in the form. */
export const offers = (page) => page.locator('form').getByRole('list', { name: 'Proposed times' }).getByRole('button');

/** Sends the form, and closes the sheet that follows it. It gives the link that the sheet offered. */
export async function createPoll(page) {
  await button(page, 'Create the poll').click();
  const sheet = page.getByRole('dialog', { name: 'Your poll is ready' });
  const url = await sheet.getByRole('textbox').inputValue();
  await button(sheet, 'Close').click();
  await expect(sheet).toBeHidden();
  return url;
}
