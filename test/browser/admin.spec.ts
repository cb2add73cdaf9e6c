import { expect } from '@playwright/test';
import { grantAdmin, test } from './support/admin.ts';
import { post } from './support/chat.ts';
import { call, join, PASSWORD, register } from './support/fixtures.ts';
import { button, card, link, setTo, submitCredentials } from './support/steps.ts';

test('the printed link makes the first admin, once, and others are denied', async ({
  page,
  ana,
  benPage,
  ben: _,
  ownServer,
}) => {
  const [claim] = ownServer.output().match(/\/admin\/claim\?token=[\w-]+/);
  await page.context().clearCookies();
  await page.goto(claim);
  await link(page, 'I already have an account').click();
  await submitCredentials(page, 'Sign in', ana.email, PASSWORD);
  await expect(card(page, 'Usage')).toContainText('People2');
  await expect(page).toHaveURL('/admin');

  await benPage.goto(claim);
  await expect(benPage.getByRole('alert')).toContainText('already used or expired');
  for (const path of ['/admin', '/admin/feedback']) {
    await benPage.goto(path);
    await expect(benPage.getByRole('heading', { level: 1 })).toHaveText('Access Denied');
    await expect(benPage.getByText('This page is only accessible to administrators')).toBeVisible();
  }
});

test('the overview has usage as charts or a table, health, and the sign-up rule', async ({
  page,
  ana,
  chat,
  ownServer,
}) => {
  await post(page, chat, 'Hello');
  const [from, to] = [new Date(), new Date(Date.now() + 86_400_000)];
  await call(page, 'POST', '/api/calendar/imports', { name: 'work.ics', from, to, busy: [] });
  await grantAdmin(ownServer, ana);
  await page.goto('/admin');
  await expect(page.getByRole('img', { name: 'Messages by day: at most 1,' })).toBeVisible();
  await setTo(page.getByRole('radio', { name: 'Table' }), true);
  await expect(page.getByRole('table', { name: 'Usage' }).getByRole('rowheader')).toHaveCount(90);
  await expect(page.getByRole('table', { name: 'Calendars' })).toContainText('File · working1');
  await expect(page.getByText(/Time zone rules: IANA 20\d\d[a-z]\./)).toBeVisible();

  await setTo(page.getByRole('radio', { name: 'By invitation only' }), true);
  await expect(page.getByLabel('Your invite link')).toHaveValue((await call(page, 'GET', '/api/invite-link')).url);
  await expect.poll(async () => (await call(page, 'GET', '/api/instance')).isInviteOnly).toBe(true);
});

test('an admin finds a user, hands out a reset link, gives a role and suspends', async ({
  page,
  ana,
  benPage,
  ownServer,
}) => {
  for (let count = 0; count < 50; count++) await register(benPage);
  const ben = await join(benPage, 'Ben');
  await grantAdmin(ownServer, ana);
  await page.goto('/admin');
  await link(page, 'Users').click();
  const rows = card(page, 'Users').getByRole('listitem');
  await button(page, 'Show more').click();
  await expect(rows).toHaveCount(52);
  await page.getByRole('searchbox').fill(ben.email);
  await expect(rows).toHaveCount(1);

  await button(page, 'Reset password').click();
  await expect(page.getByLabel('Reset link')).toHaveValue(/token=/);
  await button(page, 'Close').click();

  async function confirm(action) {
    await button(rows, /^More/).click();
    await page.getByRole('menuitem', { name: action }).click();
    await button(page.getByRole('alertdialog'), action).click();
  }
  await confirm('Make admin');
  await expect(rows.getByText('admin', { exact: true })).toBeVisible();
  expect((await call(benPage, 'GET', '/api/auth/user')).isAdmin).toBe(true);
  await confirm('Suspend');
  await expect(rows).toContainText('suspended');
  expect((await benPage.request.get('/api/auth/user')).status()).toBe(401);
  await confirm('Restore');
  await expect(rows).not.toContainText('suspended');
  await call(benPage, 'POST', '/api/auth/login', { email: ben.email, password: PASSWORD });
});
