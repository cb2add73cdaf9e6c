import { devices, expect } from '@playwright/test';
import sharp from 'sharp';
import { DAY } from '#core/time/instant.ts';
import { test } from './support/fixtures.ts';
import { button, toast } from './support/steps.ts';

const install = (page) => button(page, 'Install the app').click();

test('the manifest has icons of the sizes that it states, and a maskable one', async ({ page }) => {
  await page.goto('/');
  const manifest = await (await page.request.get(await page.locator('[rel=manifest]').getAttribute('href'))).json();
  expect(manifest).toMatchObject({ name: 'Bientôt', start_url: '/', display: 'standalone' });
  expect(manifest.icons.map(({ purpose }) => purpose)).toContain('maskable');
  for (const { src, sizes } of manifest.icons) {
    const { width, height } = await sharp(await (await page.request.get(src)).body()).metadata();
    expect(`${width}x${height}`).toBe(sizes);
  }
});

test('the button shows the browser’s offer once, else instructions, and knows an installed app', async ({ page }) => {
  const offer = (outcome) =>
    page.evaluate((outcome) => {
      const event = new Event('beforeinstallprompt', { cancelable: true });
      const userChoice = new Promise((resolve) => Object.assign(event, { prompt: async () => resolve({ outcome }) }));
      dispatchEvent(Object.assign(event, { userChoice }));
      return event.defaultPrevented;
    }, outcome);
  await page.goto('/');
  expect(await offer('dismissed')).toBe(true);
  await install(page);
  await expect(toast(page)).toHaveCount(0);
  await install(page);
  await expect(toast(page)).toContainText('address bar');
  await offer('accepted');
  await install(page);
  await expect(toast(page)).toContainText('Bientôt is installed');
  await page.evaluate(() => Object.assign(navigator, { standalone: true }));
  await install(page);
  await expect(toast(page)).toContainText('already installed');
});

test('Android is pointed to its menu, and an iPad gets the guide', async ({ otherBrowser }) => {
  const android = await otherBrowser({ userAgent: devices['Pixel 7'].userAgent });
  await android.goto('/');
  await install(android);
  await expect(toast(android)).toContainText('browser’s menu');
  const iPad = await otherBrowser({ userAgent: devices['Desktop Safari'].userAgent });
  await iPad.addInitScript(() => Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 }));
  await iPad.goto('/');
  await install(iPad);
  await expect(iPad.getByRole('dialog')).toContainText('Tap Share');
});

test('the iOS guide goes through 3 steps and back, and however it is closed, returns after 7 days', async ({
  otherBrowser,
}) => {
  const page = await otherBrowser({ userAgent: devices['iPhone 15'].userAgent });
  const guide = page.getByRole('dialog');
  let now = Date.now();
  await page.clock.setFixedTime(now);
  await page.goto('/');
  await install(page);
  await expect(guide.getByRole('listitem')).toHaveText(['Instant access', 'No app store', 'Feels like a native app']);
  await expect(button(guide, 'Back')).toBeDisabled();
  const texts = ['Tap Share', 'Add to Home Screen', 'Confirm with'];
  let step = 1;
  for (const move of ['Next', 'Next', 'Back', 'Back', 'Next', 'Next']) {
    await button(guide, move).click();
    step += move === 'Next' ? 1 : -1;
    await expect(guide.getByRole('img', { name: `Step ${step} of 3` })).toBeVisible();
    await expect(guide).toContainText(texts[step - 1]);
  }
  for (const exit of ['Finish', 'Skip', 'Close']) {
    await button(guide, exit).click();
    now += 7 * DAY;
    await page.clock.setFixedTime(now);
    await page.reload();
    await install(page);
    await expect(toast(page)).toContainText('Tap Share, then');
    await expect(guide).toHaveCount(0);
    await page.clock.setFixedTime(++now);
    await install(page);
    await expect(guide.getByRole('img', { name: 'Step 1 of 3' })).toBeVisible();
  }
});

test('the iOS guide is seen once it is closed, and its 7 days count from when it was shown', async ({
  otherBrowser,
}) => {
  const page = await otherBrowser({ userAgent: devices['iPhone 15'].userAgent });
  const guide = page.getByRole('dialog');
  const shownAt = Date.now();
  await page.clock.setFixedTime(shownAt);
  for (let visit = 0; visit < 2; visit++) {
    await page.goto('/');
    await install(page);
    await expect(guide).toBeVisible();
  }
  await page.clock.setFixedTime(shownAt + DAY);
  await button(guide, 'Close').click();
  await page.clock.setFixedTime(shownAt + 7 * DAY + 1);
  await install(page);
  await expect(guide).toBeVisible();
});
