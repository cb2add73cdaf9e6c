import { expect } from '@playwright/test';
import { APPLE_LOGIN } from '#test/stand-ins/icloud.ts';
import { call, join } from './support/fixtures.ts';
import { showConsent, test } from './support/providers.ts';
import { button, freezeClock, link, recordRequests, toast } from './support/steps.ts';

test.beforeEach(async ({ page, context, google }) => {
  await showConsent(context, google.consent);
  await join(page);
  await call(page, 'PUT', '/api/user/settings', { onboardingStep: 'calendar' });
  await page.clock.install();
  await page.goto('/');
});

async function expectStepThreeAfterDelay(page) {
  await expect(page.getByText('Your calendar is in')).toBeVisible();
  await page.clock.runFor(1499);
  await expect(page.getByText('Step 2 of 3')).toBeVisible();
  await page.clock.runFor(1);
  await expect(page.getByText('Step 3 of 3')).toBeVisible();
}

test('iCloud warns, needs both fields, and leads to step 3 after 1.5 s', async ({ page }) => {
  await button(page, 'Apple').click();
  await expect(page.getByText('Never enter your main Apple password')).toBeVisible();
  await page.getByLabel('App-specific password', { exact: true }).fill(APPLE_LOGIN.appPassword);
  await button(page, 'Connect').click();
  await expect(page.getByLabel('Apple ID')).toHaveAttribute('aria-invalid', 'true');
  await page.getByLabel('Apple ID').fill(APPLE_LOGIN.appleId);
  await freezeClock(page);
  await button(page, 'Connect').click();
  await expectStepThreeAfterDelay(page);
});

test('Google’s 500x600 popup is looked at each second, and leads on 1.5 s after a connection', async ({
  page,
  google,
}) => {
  // A real popup would share the frozen clock, and never load.
  await page.evaluate(() => {
    window.open = (_url, _name, size) => {
      window.popup = { size, location: {}, closed: false };
      return window.popup;
    };
  });
  const openPopup = async () => {
    await button(page, 'Continue with Google').click();
    await expect.poll(() => page.evaluate(() => window.popup.location.href)).toBeTruthy();
    return page.evaluate(() => Object.assign(window.popup, { closed: true }));
  };
  await button(page, /^Google Calendar/).click();
  await freezeClock(page);
  const { size, location } = await openPopup();
  expect(size).toBe('width=500,height=600');
  const checks = recordRequests(page, '/api/calendar/sources');
  await page.clock.runFor(999);
  expect(checks).toEqual([]);
  await call(
    page,
    'POST',
    '/api/calendar/google/connect',
    Object.fromEntries(google.consent(location.href).searchParams),
  );
  await page.clock.runFor(1);
  await expectStepThreeAfterDelay(page);
});

test('a popup closed without consent stays on step 2, where Skip remains', async ({ page }) => {
  await button(page, /^Google Calendar/).click();
  const openPopup = async () => {
    const opening = page.waitForEvent('popup');
    await button(page, 'Continue with Google').click();
    const popup = await opening;
    await expect(link(popup, 'Answer')).toBeVisible();
    return popup;
  };
  await (await openPopup()).close();
  await expect(toast(page)).toHaveText('ErrorFailed to connect calendar');
  const popup = await openPopup();
  await page.route('**/api/calendar/sources', (route) => route.fulfill({ status: 400 }));
  await popup.close();
  await expect(toast(page)).toHaveText('ErrorFailed to check Google authentication status');
  await button(page, 'Skip for now').click();
  await expect(page.getByText('Step 3 of 3')).toBeVisible();
});

test('it resumes after a full-page trip to Google, and Back then stays on step 2', async ({ page }) => {
  await page.evaluate(() => {
    window.open = () => null;
  });
  await button(page, /^Google Calendar/).click();
  await button(page, 'Continue with Google').click();
  await link(page, 'Answer').click();
  await expect(page.getByText('Step 3 of 3')).toBeVisible();
  await expect(page).toHaveURL('/');
  await expect(page.getByText(/busy 09:00\s– 11:00 and 19:00\s– 21:00/)).toBeVisible();
  await button(page, 'Not quite').click();
  await expect(button(page, /^Which calendars count/)).toBeVisible();
  await button(page, 'Show my week again').click();
  await button(page, 'Yes, that’s my week').click();
  await button(page, 'Back').click();
  await expect(page.getByText('Already added')).toBeVisible();
});
