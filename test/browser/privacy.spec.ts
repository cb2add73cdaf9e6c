import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { DATA_SECTIONS } from '#contract/personal-data/sections.ts';
import { post, test } from './support/chat.ts';
import { call } from './support/fixtures.ts';
import { busyTimes, button, card, chooseAbout, exactTimes, goToTab, link, openRow, setTo } from './support/steps.ts';

const DAY = 86_400_000;
const dateIn = (days) => new Date(Date.now() + days * DAY).toISOString().slice(0, 10);

/** Does something on a page, and waits until the server has it. */
const saved = (page, act) => Promise.all([page.waitForResponse((reply) => reply.request().method() === 'PUT'), act]);

test('"view as" draws what a friend gets, at each level and while paused', async ({
  page,
  benPage,
  ana,
  ben,
  chat: _,
}) => {
  const date = dateIn(3);
  await call(page, 'POST', '/api/calendar/imports', {
    name: 'work.ics',
    from: `${dateIn(-1)}T00:00:00Z`,
    to: `${dateIn(60)}T00:00:00Z`,
    busy: [{ start: `${date}T08:10:00Z`, end: `${date}T10:50:00Z`, status: 'busy' }],
  });
  async function expectSameAsBen(sentence) {
    await page.goto(`/view-as/${ben.id}?date=${date}`);
    await benPage.goto(`/friend-calendar/${ana.id}?date=${date}`);
    await expect(page.getByText(sentence)).toBeVisible();
    await expect(exactTimes(benPage).first()).toBeVisible();
    await expect(exactTimes(page)).toHaveText(await exactTimes(benPage).allTextContents());
  }
  await expectSameAsBen('to the minute');
  await expect(busyTimes(page)).toHaveText([/:10.*:50/]);

  await link(page, 'Privacy settings').click();
  await openRow(card(page, 'What each friend sees'), 'Ben');
  await saved(page, setTo(page.getByRole('radio', { name: 'Slots only' }), true));
  await link(page, 'View as Ben').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('View as Ben');
  await expectSameAsBen('one word for each morning');
  await expect(exactTimes(page).filter({ hasText: ':10' })).toHaveCount(0);

  await page.goto('/privacy');
  await saved(page, setTo(page.getByRole('switch', { name: 'Pause all sharing' }), true));
  await expectSameAsBen('Sharing is paused');
  await expect(exactTimes(page)).toHaveText([/Unknown/]);
  for (const tab of ['Home', 'Calendar']) {
    await goToTab(page, tab);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(/^(Hello|Calendar)/);
    await expect(page.getByText('Sharing is paused')).toBeVisible();
  }
  await link(page, 'Change').click();
  await setTo(page.getByRole('switch', { name: 'Pause all sharing' }), false);
  await goToTab(page, 'Home');
  await expect(card(page, 'You could meet')).toBeVisible();
  await expect(page.getByText('Sharing is paused')).toBeHidden();

  await page.goto('/view-as/nobody');
  await expect(page.getByText(/Nobody to view as/)).toBeVisible();
});

test('each switch is saved, and a friend sees the city and address that are shown', async ({
  page,
  benPage,
  ana,
  ben,
  chat: _,
}) => {
  const { firstName, lastName, username } = ana;
  await call(page, 'PUT', '/api/profile', { firstName, lastName, username, city: 'Lyon', country: 'France' });
  await benPage.goto(`/friend/${ana.id}`);
  await expect(benPage.getByText('Lyon, France')).toBeVisible();
  await expect(link(benPage, ana.email)).toBeHidden();

  await page.goto('/privacy');
  for (const name of ['online', 'read receipts', 'by search', 'e-mail address']) {
    await saved(page, page.getByRole('switch', { name }).click());
  }
  expect(await call(page, 'GET', '/api/user/settings')).toMatchObject({
    showsPresence: false,
    sendsReceipts: false,
    isSearchable: false,
    showsEmail: true,
  });
  await benPage.reload();
  await expect(link(benPage, ana.email)).toHaveAttribute('href', `mailto:${ana.email}`);

  await page.goto(`/friend/${ben.id}`);
  await chooseAbout(page, 'Ben', 'View as Ben');
  await expect(card(page, 'What else Ben sees').getByRole('listitem')).toHaveText([
    /name.*Yes$/,
    /city.*Yes$/,
    /online.*No$/,
    /read.*No$/,
    /e-mail.*Yes$/,
    /events.*No$/,
  ]);
});

test('all that we hold is counted and downloaded, and the invite link can be reset', async ({ page, ana, chat }) => {
  await post(page, chat, 'One');
  await post(page, chat, 'Two');
  await page.goto('/privacy');
  await link(page, /^All that we hold about you/).click();
  const holdings = page.getByRole('main');
  await expect(holdings.getByRole('term')).toHaveCount(DATA_SECTIONS.length);
  await expect(holdings).toContainText('Messages2What you wrote');
  const [download] = await Promise.all([page.waitForEvent('download'), link(page, 'JSON file only').click()]);
  expect(await readFile(await download.path(), 'utf8')).toContain(ana.email);

  await link(page, 'Back').click();
  await openRow(page, 'Your invite link');
  const before = await page.getByLabel('Your invite link', { exact: true }).inputValue();
  await button(page, 'Reset link').click();
  await button(page.getByRole('alertdialog'), 'Reset link').click();
  await expect(page.getByLabel('Your invite link', { exact: true })).not.toHaveValue(before);
});
