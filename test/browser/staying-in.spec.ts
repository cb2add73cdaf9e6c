import { expect } from '@playwright/test';
import { call, cookieDays, join, PASSWORD, test, unique } from './support/fixtures.ts';
import { button, link, setTo, submitCredentials } from './support/steps.ts';

test.use({ serverCommand: 'demo' });

const stay = (page) => page.getByRole('switch', { name: 'Stay connected' });
const newAddress = () => `${unique('new')}@example.com`;

test('a sample account stays connected, unless that is unticked', async ({ page, otherBrowser }) => {
  const [{ name }] = (await call(page, 'GET', '/api/instance')).sampleAccounts;
  const daysFor = async (browser, isTicked) => {
    await browser.goto('/login');
    await expect(stay(browser)).toBeChecked();
    await setTo(stay(browser), isTicked);
    await browser.getByRole('button', { name }).click();
    await expect(browser.getByRole('navigation')).toBeVisible();
    return cookieDays(browser);
  };
  expect(await daysFor(page, true)).toBeCloseTo(30, 1);
  expect(await daysFor(await otherBrowser(), false)).toBeLessThan(0);
});

test('the sign-up form survives the terms with nothing in storage, and is empty after signing out of onboarding', async ({
  page,
}) => {
  const email = newAddress();
  await page.goto('/signup');
  await page.getByLabel('E-mail').fill(email);
  await page.getByLabel('Password').fill(PASSWORD);
  await page.getByRole('link', { name: /^Terms/ }).click();
  await expect(page.getByRole('heading', { level: 1, name: /^Terms/ })).toBeVisible();
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage, history.state]))).not.toContain(
    PASSWORD,
  );
  await page.goBack();
  await expect(page.getByLabel('Password')).toHaveValue(PASSWORD);
  await button(page, 'Create account').click();

  const onboarding = page.getByRole('dialog');
  await expect(onboarding).toContainText(`Signed in as ${email}`);
  expect(await cookieDays(page)).toBeCloseTo(30, 1);
  await button(onboarding, 'Sign out').click();
  await expect(link(page, 'Get started').first()).toBeVisible();
  // This goes to the form with no reload, so it would show whatever is still in memory.
  await page.evaluate(() => history.pushState(null, '', '/signup'));
  await expect(page.getByLabel('E-mail')).toHaveValue('');
  await expect(page.getByLabel('Password')).toHaveValue('');
});

test('signing up again after a lost reply opens the account that was made', async ({ page }) => {
  await page.route('**/api/auth/register', async (route) => {
    await fetch(route.request().url(), {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: route.request().postData(),
    });
    await route.abort();
  });
  await page.goto('/signup');
  await submitCredentials(page, 'Create account', newAddress(), PASSWORD);
  await expect(page.getByRole('alert')).toBeVisible();
  await page.unroute('**/api/auth/register');
  await button(page, 'Create account').click();
  await expect(page.getByText('Step 1 of 3')).toBeVisible();
});

test('a tab that is only left open renews its cookie', async ({ page, context }) => {
  const { email } = await join(page);
  await call(page, 'POST', '/api/auth/login', { email, password: PASSWORD, stayConnected: true });
  await page.clock.install();
  await page.goto('/');
  await expect(page.getByRole('heading', { name: 'Hello, Ana' })).toBeVisible();
  const [cookie] = await context.cookies();
  await context.addCookies([{ ...cookie, expires: Date.now() / 1000 + 86_400 }]);
  await page.clock.fastForward('06:00:00');
  await expect.poll(() => cookieDays(page)).toBeGreaterThan(29);
});
