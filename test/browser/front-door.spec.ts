import { expect } from '@playwright/test';
import sharp from 'sharp';
import { SIGN_IN_FAULTS } from '#contract/accounts/sign-in-faults.ts';
import { withoutSnapshots } from './support/device.ts';
import { call, join, PASSWORD, register, test } from './support/fixtures.ts';
import { button, card, link, recordRequests, submitCredentials } from './support/steps.ts';

const LEGAL_PAGES = [
  ['/privacy-policy', 'Privacy policy', 'not end-to-end encrypted'],
  ['/gdpr-policy', 'GDPR policy', 'Access and portability'],
  ['/terms-of-service', 'Terms of service', 'What is not allowed'],
];

test('the landing page has every part, on / and /calendar, and carries an invitation', async ({ page }) => {
  const invite = '?ref=friend_invite&inviter=someone';
  for (const path of ['/', '/calendar']) {
    await page.goto(path + invite);
    await expect(page.getByRole('banner')).toContainText('Bientôt');
    await expect(page.getByRole('heading', { level: 2 })).toHaveText([
      'Availability calendar',
      'Friend connections',
      'Real-time messaging',
      'Smart scheduling',
      'A date in twenty seconds',
      /Install/,
      'See you soon?',
    ]);
    for (const index of [0, 1])
      await expect(link(page, 'Get started').nth(index)).toHaveAttribute('href', `/api/login${invite}`);
  }
  for (const [path, title] of LEGAL_PAGES) {
    await link(page.getByRole('contentinfo'), title).click();
    await expect(page).toHaveURL(path + invite);
  }
});

test('a shared link has a preview image', async ({ page, request }) => {
  await page.goto('/');
  const image = await request.get(await page.locator('[property="og:image"]').getAttribute('content'));
  expect(await sharp(await image.body()).metadata()).toMatchObject({ format: 'png', width: 1200, height: 630 });
});

test('the language is the one chosen, else the browser’s, else English', async ({ otherBrowser }) => {
  const page = await otherBrowser({ locale: 'la-VA' });
  await page.goto('/privacy-policy');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Privacy policy');
  await link(page, 'Français').click();
  await expect(page.getByText('pas chiffrée de bout en bout')).toBeVisible();
  await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Politique de confidentialité');
});

test('the legal pages are open to visitors and before onboarding, and admit that no operator is named', async ({
  page,
}) => {
  for (const prepare of [() => {}, register]) {
    await prepare(page);
    for (const [path, title, phrase] of LEGAL_PAGES) {
      await page.goto(path);
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
      await expect(page.getByText(phrase)).toBeVisible();
      await expect(card(page, 'Who runs this service')).toContainText('has not given their name');
    }
  }
});

test('a browser whose session has ended is not sent away from a mailed link', async ({ page }) => {
  await join(page);
  await page.goto('/friends');
  await expect(page.getByLabel('Your invite link')).toBeVisible();
  await page.context().clearCookies();
  await withoutSnapshots(page);
  const checks = recordRequests(page, '/api/auth/user');
  await page.goto('/reset-password');
  await expect(page.getByRole('alert')).toContainText('This link is incomplete');
  await expect.poll(() => page.evaluate(() => localStorage.getItem('bientot.signedIn'))).toBeNull();
  expect(checks).toHaveLength(1);
});

test('without mail, someone who forgot their password is sent to an admin', async ({ page }) => {
  await page.goto('/login');
  await link(page, 'Forgot your password?').click();
  await expect(page.getByText('Ask an admin for a reset link')).toBeVisible();
  await expect(page.getByLabel('E-mail')).toBeHidden();
});

test('each fault of a provider has words of its own', async ({ page }) => {
  const texts = new Set();
  for (const fault of SIGN_IN_FAULTS) {
    await page.goto(`/login?error=${fault}`);
    await expect(page.getByRole('alert')).toHaveText(/^[A-Z].+ .+\.$/);
    texts.add(await page.getByRole('alert').textContent());
  }
  expect(texts.size).toBe(SIGN_IN_FAULTS.length);
});

test('a member is told of an outside redirect_after too', async ({ page }) => {
  await join(page);
  for (const path of ['/api/login', '/login']) {
    await page.goto(`${path}?redirect_after=https://elsewhere.invalid`);
    await expect(page.getByRole('listitem').filter({ hasText: 'another site' })).toBeVisible();
    await expect(page).toHaveURL('/');
  }
});

test('an outside redirect_after is explained, and signing in leads home', async ({ page }) => {
  const { email } = await join(page);
  await call(page, 'POST', '/api/auth/logout');
  for (const path of ['/api/login', '/login']) {
    await page.goto(`${path}?redirect_after=https://elsewhere.invalid`);
    await expect(page.getByRole('alert')).toContainText('another site');
  }
  await submitCredentials(page, 'Sign in', email, PASSWORD);
  await expect(page).toHaveURL('/');
});

for (const [locale, play] of [
  ['en-GB', 'Play the demo, 20 seconds'],
  ['fr-FR', 'Lire la démo, 20 secondes'],
]) {
  test(`the demo video in ${locale} is fetched only on play, lasts 20 seconds and is under 1.5 MB`, async ({
    otherBrowser,
  }) => {
    const page = await otherBrowser({ locale });
    const assets = recordRequests(page, '/assets/');
    const videos = () => assets.filter((path) => path.endsWith('.mp4'));
    await page.goto('/');
    await button(page, play).focus();
    await expect(button(page, play).locator('img')).toHaveJSProperty('naturalWidth', 544);
    expect(videos()).toEqual([]);
    await page.keyboard.press('Enter');
    const video = page.locator('video');
    await expect(video).toBeFocused();
    await expect(video).toHaveJSProperty('duration', 20);
    await expect(video).toHaveJSProperty('paused', false);
    expect(videos()[0]).toContain(`/assets/${locale.slice(0, 2)}-`);
    expect((await (await page.request.get(videos()[0])).body()).length).toBeLessThan(1_500_000);
  });
}
