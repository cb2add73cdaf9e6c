import { expect } from '@playwright/test';
import { withoutSnapshots } from './support/device.ts';
import { befriend, call, join, PASSWORD, test, unique } from './support/fixtures.ts';
import { button, freezeClock, goToTab, link, recordRequests, setTo, submitCredentials } from './support/steps.ts';

async function signedOutAccount(page) {
  const user = await join(page);
  await page.context().clearCookies();
  return user;
}

test('a visitor sees the landing page on / and /calendar, and their 401 is not retried', async ({ page }) => {
  await withoutSnapshots(page);
  const checks = recordRequests(page, '/api/auth/user');
  for (const path of ['/', '/calendar']) {
    await page.goto(path);
    await expect(link(page, 'Get started').first()).toHaveAttribute('href', '/api/login');
  }
  expect(checks).toHaveLength(2);
});

test('a visitor signs in after a wrong password, and comes back to the page that they asked for', async ({ page }) => {
  const { email } = await signedOutAccount(page);
  await page.goto('/available?with=someone');
  await expect(page).toHaveURL('/login?redirect_after=%2Favailable%3Fwith%3Dsomeone');
  await submitCredentials(page, 'Sign in', email, 'not the right one');
  await expect(page.getByRole('alert')).toContainText(/password/i);
  await expect(page.getByLabel('E-mail')).toHaveValue(email);
  await setTo(page.getByRole('switch', { name: 'Stay connected' }), true);
  await submitCredentials(page, 'Sign in', email, PASSWORD);
  await expect(page).toHaveURL('/available?with=someone');
  const [cookie] = await page.context().cookies();
  expect((cookie.expires - Date.now() / 1000) / 86_400).toBeCloseTo(30, 1);
});

test('a refused password is explained beside its field', async ({ page }) => {
  await page.goto('/signup');
  await submitCredentials(page, 'Create account', `${unique('new')}@example.com`, 'short');
  await expect(page.getByLabel('Password')).toHaveAttribute('aria-invalid', 'true');
  await expect(page.getByLabel('Password')).toHaveAccessibleDescription(/10/);
});

test('after signing out, the next person sees nothing of the last', async ({ page, otherBrowser }) => {
  const next = await signedOutAccount(page);
  await join(page);
  const ben = await otherBrowser();
  await join(ben, 'Benedict');
  await befriend(page, ben);
  await page.goto('/friends');
  await expect(page.getByText('Benedict')).toBeVisible();
  await link(page, /^Profile/).click();
  await button(page, 'Sign out').click();
  await expect(link(page, 'Get started').first()).toBeVisible();
  // Without a page load, which would empty the caches by itself.
  await page.evaluate(() => history.pushState(null, '', '/login?redirect_after=/friends'));
  await submitCredentials(page, 'Sign in', next.email, PASSWORD);
  // Only someone with no friends gets the invitation as a whole section.
  await expect(page.getByRole('heading', { name: 'Invite friends' })).toBeVisible();
  await expect(page.getByText('Benedict')).toHaveCount(0);
});

test('a session that has ended is tried three times, 1 s and 2 s apart, and leads to the sign-in 1 s later', async ({
  page,
}) => {
  await join(page);
  await page.clock.install();
  await page.goto('/friends');
  await expect(page.getByLabel('Your invite link')).toBeVisible();
  await call(page, 'POST', '/api/auth/logout');
  await freezeClock(page);
  // Once a reply has been read, the timer for the next try is set.
  await page.addInitScript(() => {
    const { text } = Response.prototype;
    window.repliesRead = 0;
    Response.prototype.text = function () {
      return text.call(this).finally(() => window.repliesRead++);
    };
  });
  const tries = recordRequests(page, '/api/auth/user');
  await page.reload();
  for (const [index, delay] of [1000, 2000].entries()) {
    await expect.poll(() => page.evaluate(() => window.repliesRead)).toBe(index + 1);
    await page.clock.runFor(delay - 1);
    await expect(page.getByRole('status', { name: 'Loading' })).toBeVisible();
    expect(tries).toHaveLength(index + 1);
    await page.clock.runFor(1);
  }
  await expect(async () => {
    await page.clock.runFor(1);
    expect(await page.getByText('Session expired').isVisible()).toBe(true);
  }).toPass();
  await expect(page.getByRole('alert')).toContainText('You are logged out. Logging in again');
  expect(tries).toHaveLength(3);
  await page.clock.runFor(900);
  await expect(page).toHaveURL('/friends');
  await page.clock.runFor(100);
  await expect(page).toHaveURL('/login?redirect_after=%2Ffriends');
});

test('a session that ends while the app is open is noticed by the next call', async ({ page }) => {
  await join(page);
  await page.goto('/profile');
  await expect(button(page, 'Sign out')).toBeVisible();
  await call(page, 'POST', '/api/auth/logout');
  await goToTab(page, 'Friends');
  await expect(page).toHaveURL('/login?redirect_after=%2Ffriends');
});

test('the spinner gives up after 8 seconds', async ({ page }) => {
  await page.clock.install();
  await freezeClock(page);
  await withoutSnapshots(page);
  const asked = new Promise((resolve) => page.route('**/api/auth/user', resolve));
  await page.goto('/friends');
  await asked;
  await page.clock.runFor(7999);
  await expect(page.getByRole('status', { name: 'Loading' })).toBeVisible();
  await page.clock.runFor(1);
  await expect(page.getByRole('alert')).toContainText('Authentication failed');
});
