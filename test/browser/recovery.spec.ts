import { expect } from '@playwright/test';
import { call, cookieDays, join, PASSWORD, unique } from './support/fixtures.ts';
import { test } from './support/services.ts';
import { button, card, link, openRow, submitCredentials, toast } from './support/steps.ts';

async function mailedLink({ mail }, to, path, count = 1) {
  const links = () => mail.inbox.filter((sent) => sent.to === to && sent.link?.includes(path));
  await expect.poll(() => links().length).toBe(count);
  return links().at(-1).link;
}

function newcomerAt({ oidc }, email = `${unique('eve')}@example.org`) {
  oidc.visitor.claims = { sub: unique('sub'), email, email_verified: true, given_name: 'Ève' };
}

test('the legal pages name the operator', async ({ page }) => {
  await page.goto('/terms-of-service');
  await expect(card(page, 'Who runs this service')).toContainText('Club des Amis1 rue du Parc, Lyonclub@example.org');
});

test('a mailed link resets the password, once', async ({ page, otherBrowser, server }) => {
  const { email } = await join(await otherBrowser());
  await page.goto('/forgot-password');
  await page.getByLabel('E-mail').fill(email);
  await button(page, 'Send me a link').click();
  await expect(page.getByText('a link is on its way')).toBeVisible();
  const address = await mailedLink(server, email, '/reset-password');
  const password = page.getByLabel('New password');
  const choose = async (text) => {
    await password.fill(text);
    await button(page, 'Save and sign in').click();
  };
  await page.goto(address);
  await choose('short');
  await expect(password).toHaveAttribute('aria-invalid', 'true');
  await choose('another unusual phrase');
  await expect(page.getByRole('heading', { name: 'Hello, Ana' })).toBeVisible();

  await page.goto(address);
  await expect(page.getByRole('alert')).toContainText('already been used');
  await expect(password).toHaveCount(0);
});

test('an invitation and a destination survive a forgotten password, a spent link and another browser', async ({
  page,
  otherBrowser,
  server,
}) => {
  const [inviter, phone] = [await otherBrowser(), await otherBrowser()];
  await join(inviter, 'Ben');
  const { search } = new URL((await call(inviter, 'GET', '/api/invite-link')).url);
  const { email } = await join(await otherBrowser());
  await page.goto(`/signup${search}&redirect_after=/friends`);
  await link(page, 'I already have an account').click();
  await page.getByLabel('E-mail').fill(email);
  await link(page, 'Forgot your password?').click();
  await button(page, 'Send me a link').click();

  await phone.goto((await mailedLink(server, email, '/reset-password')).replace('token=', 'token=spent'));
  await expect(phone.getByRole('alert')).toContainText('already been used');
  await link(phone, 'Ask for a new link').click();
  await phone.getByLabel('E-mail').fill(email);
  await button(phone, 'Send me a link').click();
  await phone.goto(await mailedLink(server, email, '/reset-password', 2));
  await phone.getByLabel('New password').fill('another unusual phrase');
  await button(phone, 'Save and sign in').click();
  await expect(phone).toHaveURL('/friends');
  expect(await call(phone, 'GET', '/api/received-invites')).toMatchObject([{ isTrusted: true }]);
  expect(await cookieDays(phone)).toBeCloseTo(30, 1);
});

test('a confirmation link or an admin link that no longer works says so on opening', async ({ page }) => {
  await page.goto('/confirm-email?token=spent');
  await expect(page.getByRole('alert')).toContainText('already been used');
  await expect(button(page, 'Confirm my address')).toHaveCount(0);
  await page.goto('/admin/claim?token=spent');
  await expect(page.getByText('It won’t make you an admin')).toBeVisible();
});

test('an address is confirmed by a resent link, and a new one counts once confirmed, from any browser', async ({
  page,
  otherBrowser,
  server,
}) => {
  const { email } = await join(page);
  await mailedLink(server, email, '/confirm-email');
  await page.goto('/profile');
  await button(page, 'Send a new link').click();
  await page.goto(await mailedLink(server, email, '/confirm-email', 2));
  await button(page, 'Confirm my address').click();
  await expect(page.getByText('Address confirmed')).toBeVisible();
  await link(page, 'Go to my account').click();
  await expect(button(page, /^E-mail address/)).toBeVisible();
  await expect(button(page, 'Send a new link')).toBeHidden();

  const form = await openRow(page, 'E-mail address');
  const next = `${unique('next')}@example.com`;
  await form.getByLabel('New e-mail').fill(next);
  await form.getByLabel('Current password').fill(PASSWORD);
  await button(form, 'Change e-mail').click();
  await expect(form).toContainText(`Open the link sent to ${next}`);
  const phone = await otherBrowser();
  await phone.goto(await mailedLink(server, next, '/confirm-email'));
  await button(phone, 'Confirm my address').click();
  await expect.poll(() => call(page, 'GET', '/api/auth/user')).toMatchObject({ email: next });
});

test('a provider signs a newcomer up, with their invitation, zone, page and 30 days', async ({
  page,
  otherBrowser,
  server,
}) => {
  await join(page);
  const { search } = new URL((await call(page, 'GET', '/api/invite-link')).url);
  newcomerAt(server);
  const eve = await otherBrowser({ timezoneId: 'Asia/Tokyo' });
  await eve.goto(`/api/login${search}&redirect_after=/friends`);
  await link(eve, 'Continue with Club').click();
  await expect(eve.getByLabel('First name')).toHaveValue('Ève');
  await expect(eve).toHaveURL('/friends');
  expect(await call(eve, 'GET', '/api/received-invites')).toHaveLength(1);
  expect(await call(eve, 'GET', '/api/user/settings')).toMatchObject({ timeZone: 'Asia/Tokyo' });
  const [cookie] = await eve.context().cookies(server.url);
  expect((cookie.expires - Date.now() / 1000) / 86_400).toBeCloseTo(30, 1);
});

test('an account is never merged by its address, but links and unlinks a provider', async ({ page, server }) => {
  const { email } = await join(page);
  await call(page, 'POST', '/api/auth/logout');
  newcomerAt(server, email);
  await page.goto('/login?redirect_after=/profile/account');
  await link(page, 'Continue with Club').click();
  await expect(page.getByRole('alert')).toContainText('An account already has that address');
  await submitCredentials(page, 'Sign in', email, PASSWORD);
  await link(page, 'Link').click();
  await expect(toast(page)).toContainText('You can now sign in with Club');
  await expect(page).toHaveURL('/profile/account');
  await button(page, 'Unlink').click();
  await expect(card(page, 'Other ways to sign in')).toContainText('Not linked');
});

test('an invite-only server explains itself, and takes a member’s link', async ({ page, otherBrowser, server }) => {
  await join(page);
  const [, token] = server.output().match(/admin\/claim\?token=([\w-]+)/);
  await call(page, 'POST', '/api/admin/claim', { token });
  await page.goto('/profile');
  await expect(link(page, /^Admin/)).toHaveAttribute('href', '/admin');
  await call(page, 'PUT', '/api/admin/settings', { signUp: 'invite_only' });
  try {
    const ben = await otherBrowser();
    await ben.goto('/signup');
    await expect(ben.getByText('takes an invitation')).toBeVisible();
    await ben.goto(`/signup${new URL((await call(page, 'GET', '/api/invite-link')).url).search}`);
    await submitCredentials(ben, 'Create account', `${unique('ben')}@example.com`, PASSWORD);
    await expect(ben.getByText('Step 1 of 3')).toBeVisible();
  } finally {
    await call(page, 'PUT', '/api/admin/settings', { signUp: 'open' });
  }
});
