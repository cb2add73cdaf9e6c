import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { checkAccessibility } from './support/accessibility.ts';
import { createPoll, tapDays } from './support/asking.ts';
import { inDays } from './support/calendars.ts';
import { call, join, PASSWORD, test, unique } from './support/fixtures.ts';
import { expectSaved, nameField } from './support/guests.ts';
import {
  addTime,
  evening,
  expectVoters,
  hourIn,
  options,
  PHONE,
  parisTime,
  pick,
  results,
  tapRow,
  yesTo,
} from './support/polls.ts';
import { button, card, link, recordRequests, skipRestOfOnboarding, submitCredentials } from './support/steps.ts';

async function hostWithLink(page, path, plan) {
  await join(page, 'Ana');
  const { id } = await call(page, 'POST', path, { title: 'Picnic', ...plan });
  return call(page, 'PUT', `/api/events/${id}/guest-link`);
}

async function countTaps(page) {
  const counter = { taps: 0 };
  await page.exposeFunction('countTap', () => counter.taps++);
  await page.addInitScript(() => addEventListener('pointerdown', () => window.countTap(), true));
  return counter;
}

test('one account and four guests reach a fixed date, in at most four taps each and with no other sign-up', async ({
  page,
  otherBrowser,
}) => {
  await join(page, 'Ana');
  await page.goto('/available');
  await link(page, 'Ask for a date').click();
  await page.getByLabel('What’s the plan?').fill('Reunion');
  await button(page, 'Create the poll').click();
  await expect(page.getByRole('alert')).toContainText('Tap at least one day');
  await tapDays(page, 3, 4, 5);
  const url = await createPoll(page);

  const guests = [];
  for (const [name, timezoneId, locale, votes] of [
    ['Zoé', 'Europe/Paris', 'fr-FR', [null, 'Yes', 'If need be']],
    ['Will', 'Europe/London', 'en-GB', ['Yes', 'Yes']],
    ['Max', 'America/Toronto', 'en-GB', ['If need be', 'Yes']],
    ['Ida', 'Europe/Athens', 'en-GB', [null, 'Yes', 'Yes']],
  ]) {
    const guest = await otherBrowser({ ...PHONE, timezoneId, locale });
    const counter = await countTaps(guest);
    guests.push({ guest, timezoneId, authCalls: recordRequests(guest, '/api/auth') });
    await guest.goto(url);
    await expect(guest.getByRole('main')).toContainText(hourIn(timezoneId, evening(3).start));
    await nameField(guest).tap();
    await guest.keyboard.type(name);
    await tapRow(guest, ...votes);
    if (!votes.includes('If need be')) await button(guest, 'No to the rest').tap();
    await expectSaved(guest);
    expect(counter.taps).toBe(4);
  }
  await checkAccessibility(guests[0].guest);
  await expect(results(page)).toContainText(/In the lead.*All 4 who answered can come/);
  await expect(page.getByRole('rowheader')).toHaveText(['You', 'Zoé', 'Will', 'Max', 'Ida', 'Yes']);
  await pick(page, 1);
  await expect(options(page)).toHaveCount(0);

  for (const { guest, timezoneId, authCalls } of guests) {
    await guest.reload();
    await expect(guest.getByRole('main')).toContainText(hourIn(timezoneId, evening(4).start));
    await expect(guest.getByRole('button', { pressed: true })).toHaveCount(1);
    expect(authCalls).toEqual([]);
  }
  const { guest } = guests[1];
  await checkAccessibility(guest);
  const download = guest.waitForEvent('download');
  await guest.getByRole('button', { name: 'Add to my calendar' }).tap();
  await guest.locator('a[download]').tap();
  expect(readFileSync(await (await download).path(), 'utf8')).toContain('SUMMARY:Reunion');
});

test('a guest who taps first is asked for a name, adds a time, erases only their own answer, and meets a revoked link', async ({
  page,
  otherBrowser,
}) => {
  const { id, guestUrl } = await hostWithLink(page, '/api/polls', { options: [evening(3)] });
  const [zoe, will] = [await otherBrowser(PHONE), await otherBrowser(PHONE)];
  for (const [guest, name] of [
    [zoe, 'Zoé'],
    [will, 'Will'],
  ]) {
    await guest.goto(guestUrl);
    await yesTo(guest, 0).tap();
    await expect(guest.getByText('Type your name')).toBeVisible();
    await guest.keyboard.type(name);
    await button(guest, 'Send my answer').tap();
    await expectSaved(guest);
  }
  for (const _tap of [1, 2]) await yesTo(will, 0).tap();
  await expectVoters(will, { '1 yes': ['Zoé'], '1 no': ['You'] });
  await addTime(will, 5);
  await expect(options(will)).toHaveCount(2);
  await button(will, 'Erase my answer').tap();
  await button(will, 'Erase').tap();
  await expect(nameField(will)).toHaveValue('');
  await expectVoters(will, { '1 yes': ['Zoé'] });

  // Only the browser that kept its answer fills in the name on another plan.
  const next = await call(page, 'POST', '/api/polls', { title: 'Lunch', options: [evening(4)] });
  const { guestUrl: nextUrl } = await call(page, 'PUT', `/api/events/${next.id}/guest-link`);
  const zoesOtherTab = await zoe.context().newPage();
  for (const guest of [zoesOtherTab, will]) await guest.goto(nextUrl);
  await expect(nameField(zoesOtherTab)).toHaveValue('Zoé');
  await expect(nameField(will)).toHaveValue('');

  await call(page, 'DELETE', `/api/events/${id}/guest-link`);
  await yesTo(zoe, 0).tap();
  await expect(zoe.getByText('This link no longer works')).toBeVisible();
  await checkAccessibility(zoe);
});

for (const isRecurring of [false, true])
  test(`a guest’s changes to ${isRecurring ? 'one date of a series' : 'a plan'} show even when every later read is lost`, async ({
    page,
    otherBrowser,
  }) => {
    const [first, last] = [inDays(3), inDays(isRecurring ? 10 : 3)];
    const timing = {
      startDate: `${first}`,
      endDate: `${last}`,
      startTime: '19:00',
      isRecurring,
      daysOfWeek: [first.dayOfWeek],
    };
    const { guestUrl } = await hostWithLink(page, '/api/events', { ...timing, items: ['Bread'] });
    const zoe = await otherBrowser(PHONE);
    await zoe.goto(isRecurring ? `${guestUrl}?date=${last}` : guestUrl);
    await nameField(zoe).fill('Zoé');
    await zoe.route('**/api/guest/**', (route) => (route.request().method() === 'GET' ? undefined : route.continue()));
    await button(zoe, 'Going').tap();
    await expectSaved(zoe);
    await expect(button(zoe, 'Going')).toHaveAttribute('aria-pressed', 'true');
    await button(zoe, 'I’ll bring it').tap();
    await expect(card(zoe, 'What to bring')).toContainText('You’re bringing it');
    await expect(button(zoe, 'Going')).toHaveAttribute('aria-pressed', 'true');
    await button(zoe, 'Erase my answer').tap();
    await zoe.getByRole('alertdialog').getByRole('button', { name: /Erase/ }).tap();
    await expect(nameField(zoe)).toHaveValue('');
    await expect(button(zoe, 'Going')).toHaveAttribute('aria-pressed', 'false');
  });

test('a guest who accepts a full plan is never shown with a seat', async ({ page, otherBrowser }) => {
  const date = inDays(3).toString();
  const plan = { startDate: date, endDate: date, startTime: '19:00', capacity: 2 };
  const { guestUrl } = await hostWithLink(page, '/api/events', plan);
  const [will, zoe] = [await otherBrowser(PHONE), await otherBrowser(PHONE)];
  for (const [guest, name, answer] of [
    [will, 'Will', 'Going'],
    [zoe, 'Zoé', 'Maybe'],
  ]) {
    await guest.goto(guestUrl);
    await nameField(guest).fill(name);
    await button(guest, answer).tap();
    await expectSaved(guest);
  }
  await zoe.route('**/api/guest/*/answer*', () => {});
  await button(zoe, 'Going').tap();
  await zoe.getByRole('button', { name: 'Who’s coming 2 going' }).tap();
  await expect(zoe.getByRole('heading', { level: 3 })).toHaveText([/Going · 2/, /Waiting.* · 1/]);
  await zoe.unrouteAll();
  await zoe.reload();
  await button(zoe, 'Going').tap();
  const waiting = zoe.getByText('You’re number 1 on the waiting list.');
  await expect(waiting).toBeVisible();
  await expectSaved(zoe);
  // At the bottom of the screen, a sticky confirmation would hide that she has no seat.
  await zoe.setViewportSize({ width: 390, height: 500 });
  await waiting.evaluate((notice) => scrollBy(0, notice.getBoundingClientRect().bottom - innerHeight));
  const [notice, saved] = [await waiting.boundingBox(), await zoe.getByText('Saved.').boundingBox()];
  expect(saved.y).toBeGreaterThanOrEqual(notice.y + notice.height);
});

test('a guest answers one date of a series, claims an item, and keeps both on signing up', async ({
  page,
  otherBrowser,
}) => {
  const { id, guestUrl } = await hostWithLink(page, '/api/events', {
    startDate: inDays(3).toString(),
    endDate: inDays(17).toString(),
    startTime: '19:00',
    isRecurring: true,
    daysOfWeek: [inDays(3).dayOfWeek],
    items: ['Bread'],
  });
  const zoe = await otherBrowser(PHONE);
  const date = inDays(10).toString();
  await zoe.goto(guestUrl);
  await nameField(zoe).fill('Zoé');
  await zoe.getByLabel('For which date?').selectOption(date);
  await button(zoe, 'Going').tap();
  await expectSaved(zoe);
  await button(zoe, 'I’ll bring it').tap();
  await expect(card(zoe, 'What to bring')).toContainText('You’re bringing it');

  await link(zoe, 'Create an account').tap();
  await submitCredentials(zoe, 'Create account', `${unique('zoe')}@example.com`, PASSWORD);
  await zoe.getByLabel('First name').fill('Zoé');
  await zoe.getByLabel('Last name').fill(unique('Test'));
  await button(zoe, 'Continue').click();
  await skipRestOfOnboarding(zoe);
  await expect(zoe).toHaveURL(`/events/${id}`);
  const { occurrences, items, people } = await call(zoe, 'GET', `/api/events/${id}`);
  expect(occurrences.map(({ myStatus }) => myStatus)).toEqual(['invited', 'accepted', 'invited']);
  expect(items[0].claimedBy).toBe(people.find(({ isMe }) => isMe).id);
});

test('someone signed in joins with their account, and a guest is told when the deadline has passed', async ({
  page,
  otherBrowser,
}) => {
  const { id, guestUrl } = await hostWithLink(page, '/api/polls', {
    options: [evening(5)],
    deadline: parisTime(2, 12),
  });
  const ben = await otherBrowser();
  await join(ben, 'Ben');
  await ben.goto(guestUrl);
  await button(ben, 'Join with my account').click();
  await expect(ben).toHaveURL(`/events/${id}`);
  await expect(yesTo(ben, 0)).toBeVisible();
  await ben.goto(guestUrl);
  await expect(ben, 'a participant needs no tap').toHaveURL(`/events/${id}`);

  const late = await otherBrowser(PHONE);
  await late.clock.setFixedTime(parisTime(3, 12));
  await late.goto(guestUrl);
  await expect(late.getByText('The deadline for answers has passed.')).toBeVisible();
  await expect(options(late)).toHaveCount(1);
  await expect(options(late).getByRole('button')).toHaveCount(0);
});

test('a guest whose page still shows the old time is asked again, and is not counted for the new one', async ({
  page,
  otherBrowser,
}) => {
  const day = { startDate: inDays(3), endDate: inDays(3) };
  const plan = await hostWithLink(page, '/api/events', { ...day, startTime: '19:00' });
  const guest = await otherBrowser();
  await guest.goto(plan.guestUrl);
  await nameField(guest).fill('Sam');
  await call(page, 'PUT', `/api/events/${plan.id}`, { timing: { ...day, startTime: '08:15' } });
  await button(guest, 'Going').click();
  await expect(guest.getByRole('alert')).toContainText('The date or the time has just changed');
  await expect(guest.getByRole('main')).toContainText(':15');
  expect((await call(page, 'GET', `/api/events/${plan.id}`)).hasGuests).toBe(false);
  await button(guest, 'Going').click();
  await expectSaved(guest);
});
