import { expect } from '@playwright/test';
import { inDays } from './support/calendars.ts';
import { call, join, test } from './support/fixtures.ts';
import { button, card, exactTimes, goToTab, link, setTo, toast } from './support/steps.ts';

/** The 10th of next month: one page on in every month grid. */
const date = inDays(0).add({ months: 1 }).with({ day: 10 });
const dayButton = (scope, day) =>
  scope.getByRole('button', { name: new RegExp(` ${day.day} ${day.toLocaleString('en-GB', { month: 'long' })}`) });

async function expectDay(page, day, times) {
  await page.goto(`/calendar?date=${day}`);
  await expect(exactTimes(page)).toHaveText(times);
}

test.beforeEach(async ({ page }) => {
  await join(page);
  await page.goto('/calendar');
});

test('with no Google keys, the chooser points to the secret link', async ({ page }) => {
  await button(page, 'Add a calendar').first().click();
  await expect(page.getByRole('dialog')).toContainText('paste its secret address');
  await expect(page.getByRole('button', { name: /^Google/ })).toHaveCount(0);
});

test('usual hours end the unknown, cross midnight and leave a day off', async ({ page }) => {
  await link(page, 'Usual hours').click();
  const monday = page.getByRole('group', { name: 'Monday' });
  await monday.getByLabel('From').fill('');
  await button(page, 'Save my hours').click();
  await expect(monday.getByLabel('From')).toHaveAttribute('aria-invalid', 'true');
  await monday.getByLabel('From').fill('10:00');
  await monday.getByLabel('To', { exact: true }).fill('01:00');
  await button(page, 'Copy Monday to every day').click();
  await setTo(page.getByRole('switch', { name: date.toLocaleString('en-GB', { weekday: 'long' }) }), false);
  await button(page, 'Save my hours').click();
  await expect(toast(page)).toHaveText('Hours saved');
  await page.getByLabel('Before and after').selectOption('30');
  await expect(toast(page)).toHaveText('Buffer saved');
  expect((await call(page, 'GET', '/api/routine/hours')).bufferMinutes).toBe(30);

  await expectDay(page, date, [/00:00\s– 01:00Free/, /Unavailable/]);
  await expectDay(page, date.add({ days: 1 }), [/Unavailable/, /10:00\s– 00:00Free/]);
  await expect(page.getByText('no calendar yet')).toBeHidden();
});

test('whole days and an exact range are set, listed and cleared', async ({ page }) => {
  await page.goto(`/calendar?date=${date}`);
  await button(page, 'Time away').click();
  await page.getByLabel('Last day').fill(`${date.subtract({ days: 1 })}`);
  await button(page, 'Save').click();
  await expect(page.getByLabel('Last day')).toHaveAttribute('aria-invalid', 'true');
  await page.getByLabel('Last day').fill(`${date.add({ days: 7 })}`);
  await button(page, 'Save').click();
  await expect(exactTimes(page)).toHaveText(['All dayUnavailable']);
  await page.getByRole('button', { name: /^Clear 10\s?–\s?17/ }).click();
  await expect(exactTimes(page)).toHaveText(['All dayUnknown']);

  await button(page, 'Time away').click();
  await setTo(page.getByRole('switch', { name: 'Whole days' }), false);
  await page.getByLabel('End time').fill('12:30');
  await setTo(page.getByRole('radio', { name: 'Busy' }), true);
  await button(page, 'Save').click();
  await expect(exactTimes(page)).toHaveText([/Unknown/, /09:00\s– 12:30Busy/, /Unknown/]);
});

test('the evenings of several days are set at once, from the keyboard', async ({ page }) => {
  await button(page, 'Several days').click();
  const dialog = page.getByRole('dialog');
  await button(dialog, 'Next month').click();
  await dayButton(dialog, date).focus();
  for (const key of ['Space', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  for (const name of ['Morning', 'Afternoon']) await button(dialog, name).click();
  await button(dialog, 'Set 2 slots').click();
  await expect(dialog).toBeHidden();
  for (const day of [date, date.add({ days: 7 })])
    await expectDay(page, day, [/Unknown/, /18:00\s– 23:00Free/, /Unknown/]);
});

test('“I’m free until” shows on both pages until it is ended', async ({ page }) => {
  await page.goto('/available');
  await button(page, 'I’m free until…').click();
  const time = await page.getByLabel('Until', { exact: true }).inputValue();
  await button(page, 'Show me as free').click();
  await expect(page.getByText(`You’re free until ${time}`)).toBeVisible();
  await goToTab(page, 'Home');
  await expect(card(page, 'You could meet')).toBeVisible();
  await button(page, 'End').click();
  await expect.poll(() => call(page, 'GET', '/api/availability/ranges')).toEqual([]);
});

test('a cycle of nights blocks each night and its rest, except where a day off is stamped', async ({ page }) => {
  await link(page, 'Work rota').click();
  const dates = card(page, 'Date by date');
  await button(page, '4 nights, 4 off').click();
  await page.getByLabel('Starts on').fill(`${date}`);
  await setTo(dates.getByRole('radio', { name: 'Day off' }), true);
  await button(dates, 'Next month').click();
  await expect(dayButton(dates, date.add({ days: 8 }))).toContainText('Night');
  await dayButton(dates, date.add({ days: 1 })).click();
  await button(page, 'Save').click();
  await expect(toast(page)).toHaveText('Rota saved');
  await expectDay(page, date.add({ days: 1 }), [
    /00:00\s– 07:00Busy/,
    /07:00\s– 15:00Unavailable/,
    /15:00\s– 00:00Unknown/,
  ]);

  await link(page, 'Work rota').click();
  await button(page, 'Remove my rota').click();
  await button(page, 'Remove').click();
  await expect.poll(() => call(page, 'GET', '/api/routine/rota')).toEqual({ rota: null });
});

test('unsaved hours and rotas are left only after asking', async ({ page }) => {
  const question = page.getByRole('alertdialog', { name: 'Leave without saving?' });
  const from = page.getByRole('group', { name: 'Monday' }).getByLabel('From');
  // Playwright's own would wait for a navigation that is held back.
  const goBack = () => page.evaluate(() => history.back());
  await link(page, 'Usual hours').click();
  await from.fill('10:00');
  for (const leave of [() => goToTab(page, 'Home'), goBack]) {
    await leave();
    await button(question, 'Cancel').click();
    await expect(page).toHaveURL('/calendar/hours');
    await expect(from).toHaveValue('10:00');
  }
  await button(page, 'Save my hours').click();
  await expect(toast(page)).toHaveText('Hours saved');
  await page.goBack();

  for (const [leave, destination] of [
    [goBack, '/calendar'],
    [() => goToTab(page, 'Home'), '/'],
  ]) {
    await link(page, 'Work rota').click();
    await button(page, '4 days, 4 off').click();
    await leave();
    await button(question, 'Leave').click();
    await expect(page).toHaveURL(destination);
  }
});
