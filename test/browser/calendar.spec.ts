import { expect } from '@playwright/test';
import { strToU8, zipSync } from 'fflate';
import { calendar, compact, event, file, inDays } from './support/calendars.ts';
import { befriend, call, join, test } from './support/fixtures.ts';
import { manageCalendar } from './support/sources.ts';
import {
  button,
  card,
  chooseKind,
  confirmWeek,
  exactTimes,
  pickCalendar,
  recordRequests,
  setTo,
  toast,
} from './support/steps.ts';

const date = inDays(3);
const slot = (page, name) => page.getByRole('button', { name: new RegExp(`^${name}`) });

test.beforeEach(async ({ page }) => {
  await join(page);
  await page.goto(`/calendar?date=${date}`);
});

test('the chosen calendars of a zip become one source, with their all-day choice and without declined invitations', async ({
  page,
}) => {
  const declined = event({ date, from: 15, to: 16, lines: ['ATTENDEE;PARTSTAT=DECLINED:mailto:ana@example.org'] });
  const zip = zipSync({
    'main.ics': strToU8(calendar('ana@example.org', [event({ date, from: 9, to: 11 }), declined])),
    'birthdays.ics': strToU8(calendar('Birthdays', [[`DTSTART;VALUE=DATE:${compact(date)}`], ['DTSTART:never']])),
    'club.ics': strToU8(calendar('Club', [event({ date, from: 19, to: 21 })])),
  });
  await pickCalendar(page, file('export.ical.zip', zip));
  const birthdays = page.getByRole('group', { name: 'Birthdays' });
  await expect(birthdays).toContainText('an event with no readable start');
  await setTo(birthdays.getByRole('radio', { name: 'Free' }), true);
  await setTo(page.getByRole('switch', { name: 'Club' }), false);
  await button(page, 'Import busy times').click();
  await confirmWeek(page);

  await expect(exactTimes(page)).toHaveText([
    /Unavailable/,
    /08:00\s– 09:00Free/,
    /09:00\s– 11:00Busy/,
    /11:00\s– 23:00Free/,
    /Unavailable/,
  ]);
  await expect(card(page, 'My calendars').getByRole('listitem')).toHaveText([/^export Imported today/]);

  await manageCalendar(page, 'Remove', 'export');
  await button(page.getByRole('alertdialog'), 'Remove').click();
  await expect(exactTimes(page)).toHaveText(['All dayUnknown']);
  await expect(page.getByText('you have no calendar yet')).toBeVisible();
});

test('a file that is no calendar says what is wrong with it, and nothing is sent', async ({ page }) => {
  const imports = recordRequests(page, '/api/calendar/imports');
  await chooseKind(page, 'File');
  for (const [content, message] of [
    ['Dear diary', 'isn’t a calendar file'],
    ['', 'is empty'],
    [calendar('Cut', [event({ date, from: 9, to: 10 })]).slice(0, -30), 'is cut short'],
    [zipSync({ 'photo.jpg': strToU8('…') }), 'holds no .ics file'],
  ]) {
    await page.getByLabel('Choose a file').setInputFiles(file('mine.ics', content));
    await expect(page.getByRole('alert')).toContainText(message);
  }
  expect(imports).toEqual([]);
});

test('a dropped file is read', async ({ page }) => {
  await chooseKind(page, 'File');
  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'dropped.ics'));
      return transfer;
    },
    calendar('Dropped', [event({ date, from: 9, to: 10 })]),
  );
  await page.getByText('Choose a file').dispatchEvent('drop', { dataTransfer });
  await expect(page.getByRole('group', { name: 'Dropped' })).toContainText('1 busy time');
});

test('a slot’s note reaches a friend at the time that their own clock shows, until it is cleared', async ({
  page,
  otherBrowser,
}) => {
  await button(page, 'Edit the morning').click();
  await expect(page.getByLabel('Note')).toHaveAccessibleDescription('Your friends can read this note.');
  await setTo(page.getByRole('radio', { name: 'Free', exact: true }), true);
  await page.getByLabel('Note').fill('<b>Brunch?</b>');
  await button(page, 'Save').click();
  await expect(slot(page, 'Morning')).toContainText('Free“<b>Brunch?</b>”');

  const ben = await otherBrowser();
  await join(ben, 'Ben');
  await call(ben, 'PUT', '/api/user/settings', { timeZone: 'Europe/London' });
  await befriend(page, ben);
  await ben.goto(`/friend-calendar/${(await call(page, 'GET', '/api/auth/user')).id}?date=${date}&view=week`);
  await expect(ben.getByText('<b>Brunch?</b>')).toContainText('07:00 – 11:00');
  await expect(exactTimes(ben)).toHaveText([/Unknown/, /07:00\s– 11:00Free/, /Unknown/]);

  await button(page, 'Edit the morning').click();
  await button(page, 'Clear, and follow my calendar').click();
  await expect(slot(page, 'Morning')).toHaveText(/Unknown$/);
});

test('a tap shows at once, and is rolled back when the server refuses it', async ({ page }) => {
  await slot(page, 'Evening').click();
  await expect(exactTimes(page).nth(1)).toContainText('18:00 – 23:00Free');

  // With reads held too, only the roll-back can bring the old status back.
  await page.route('**/api/availability/**', () => {});
  const held = new Promise((resolve) => page.route('**/api/availability/slots', resolve));
  await slot(page, 'Evening').click();
  await expect(slot(page, 'Evening')).toContainText('Busy');
  await (await held).fulfill({ status: 429, json: { code: 'rate_limited', message: 'Too fast' } });
  await expect(toast(page)).toContainText('Too fast');
  await expect(slot(page, 'Evening')).toContainText('Free');
});

test('who is free on a date names the free stretch, and a friend with no data as unknown', async ({
  page,
  otherBrowser,
}) => {
  const [ben, cleo] = [await otherBrowser(), await otherBrowser()];
  await join(ben, 'Ben');
  await join(cleo, 'Cleo');
  for (const friend of [ben, cleo]) await befriend(page, friend);
  await call(cleo, 'PUT', '/api/availability/slots', { date, slot: 'evening', status: 'available' });
  await page.goto('/available');
  await setTo(page.getByRole('radio', { name: 'Date' }), true);
  await page.getByLabel('Which day?').fill(`${date}`);
  await expect(card(page, 'Who’s free?').getByRole('listitem')).toHaveText([
    /^Cleo.*18:00\s– 23:00Partly free$/,
    /^Ben.*Unknown$/,
  ]);
  await page.getByLabel('Which day?').fill('9999-12-31');
  await expect(page.getByLabel('Which day?')).toHaveAccessibleDescription(/12 months ahead/);
});

test('the arrow keys move through the month', async ({ page }) => {
  await page.goto('/calendar?date=2030-05-15');
  await page.getByRole('button', { name: /15 May/ }).press('ArrowDown');
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('button', { name: /23 May/ })).toBeFocused();
  await expect(card(page, '23 May')).toBeVisible();
  await expect(page.getByRole('columnheader').first()).toHaveText('Mon');
});

test('a traveller is offered the zone of their device', async ({ page }) => {
  const offer = page.getByText('This device is on Paris time.');
  await expect(slot(page, 'Morning')).toBeVisible();
  await expect(page.getByText('Shown in Paris time')).toBeHidden();
  await expect(offer).toBeHidden();
  await call(page, 'PUT', '/api/user/settings', { timeZone: 'Asia/Tokyo' });
  await page.reload();
  await expect(offer).toBeVisible();
  await button(page, 'Use that zone').click();
  await expect(offer).toBeHidden();
  await expect.poll(() => call(page, 'GET', '/api/user/settings')).toMatchObject({ timeZone: 'Europe/Paris' });
});

test('a traveller who keeps their zone is not asked again, and can still change it in their profile', async ({
  page,
}) => {
  const offer = page.getByText('This device is on Paris time.');
  await call(page, 'PUT', '/api/user/settings', { timeZone: 'Asia/Tokyo' });
  await page.reload();
  await button(page, 'Keep mine').click();
  await expect(offer).toBeHidden();
  await page.reload();
  await expect(page.getByText('Shown in Tokyo time')).toBeVisible();
  await expect(offer).toBeHidden();
  await page.goto('/profile/region');
  await expect(offer).toBeVisible();
});
