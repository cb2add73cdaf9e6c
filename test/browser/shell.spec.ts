import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { withoutSnapshots } from './support/device.ts';
import { call, join, PASSWORD, test, unique } from './support/fixtures.ts';
import { button, card, freezeClock, goToTab, link, skipRestOfOnboarding, toast } from './support/steps.ts';

async function openFrozen(page, path, buttonName) {
  await join(page);
  await page.clock.install();
  await page.goto(path);
  await expect(button(page, buttonName)).toBeVisible();
  await freezeClock(page);
}

test('a toast replaces the last one, and stays for 5000 ms', async ({ page }) => {
  await openFrozen(page, '/profile/about', 'Save');
  await page.getByLabel('First name').fill('');
  await button(page, 'Save').click();
  await page.clock.runFor(3000);
  await button(page, 'Save').click();
  await page.clock.runFor(4999);
  await expect(toast(page)).toHaveCount(1);
  await page.clock.runFor(1);
  await expect(toast(page)).toHaveCount(0);
});

test('a toast stays for 5000 ms after the last one was closed by hand', async ({ page }) => {
  await openFrozen(page, '/friends', 'Copy link');
  const byKeyboard = async () => {
    await page.keyboard.press('F8');
    await page.keyboard.press('Escape');
  };
  for (const close of [() => button(page, 'Dismiss').click(), byKeyboard]) {
    await button(page, 'Copy link').click();
    await expect(toast(page)).toHaveCount(1);
    await close();
    await expect(toast(page)).toHaveCount(0);
    await button(page, 'Copy link').click();
    await expect(toast(page)).toHaveCount(1);
    await page.clock.runFor(4999);
    await expect(toast(page)).toHaveCount(1);
    await page.clock.runFor(1);
    await expect(toast(page)).toHaveCount(0);
  }
});

test('F8 focuses the toast area, and a swipe to the right of over 50 px dismisses', async ({ page }) => {
  await openFrozen(page, '/friends', 'Copy link');
  await button(page, 'Copy link').click();
  await expect(toast(page)).toBeVisible();
  await page.keyboard.press('F8');
  await expect(card(page, 'Notifications').getByRole('list')).toBeFocused();
  const { x, y } = await toast(page).boundingBox();
  for (const [distance, left] of [
    [48, 1],
    [52, 0],
  ]) {
    await page.mouse.move(x + 8, y + 20);
    await page.mouse.down();
    await page.mouse.move(x + 8 + distance, y + 20, { steps: 4 });
    await page.mouse.up();
    await expect(toast(page)).toHaveCount(left);
  }
});

test('F8 reaches a toast over a dialog, and closing the toast gives the focus back', async ({ page }) => {
  await openFrozen(page, '/?test-onboarding=true', 'Continue');
  const name = page.getByRole('dialog').getByLabel('First name');
  await name.fill('');
  for (const keys of [['Escape'], ['Tab', 'Tab', 'Enter']]) {
    await name.press('Enter');
    await expect(toast(page)).toHaveCount(1);
    await page.keyboard.press('F8');
    await expect(card(page, 'Notifications').getByRole('list')).toBeFocused();
    for (const key of keys) await page.keyboard.press(key);
    await expect(toast(page)).toHaveCount(0);
    await expect(name).toBeFocused();
    // A second Enter at once would count as a slip of the finger.
    await page.clock.runFor(500);
  }
});

test('Escape on a toast leaves open a dialog that came after it', async ({ page }) => {
  await join(page);
  await page.clock.install();
  await page.goto('/calendar');
  const dialog = page.getByRole('dialog');
  const addCalendar = () => button(page, 'Add a calendar').first().click();
  // With the clock frozen, only what has been shown once can be shown again.
  await addCalendar();
  await button(dialog, 'Close').click();
  await page.getByRole('link', { name: 'Friends' }).first().click();
  await expect(button(page, 'Copy link')).toBeVisible();
  await freezeClock(page);
  await button(page, 'Copy link').click();
  await expect(toast(page)).toHaveCount(1);
  await goToTab(page, 'Calendar');
  await addCalendar();
  await expect(dialog).toBeVisible();
  await page.keyboard.press('F8');
  await page.keyboard.press('Escape');
  await expect(toast(page)).toHaveCount(0);
  await expect(dialog).toBeVisible();
});

test('a tooltip waits 700 ms, but not within 300 ms of the last', async ({ page }) => {
  await openFrozen(page, '/calendar', 'Edit the morning');
  const tooltip = page.getByRole('tooltip');
  const hoverAfter = async (pause) => {
    await page.keyboard.press('Escape');
    await page.mouse.move(0, 0);
    await expect(tooltip).toHaveCount(0);
    await page.clock.runFor(pause);
    const { x, y } = await button(page, 'Next month').boundingBox();
    await page.mouse.move(x + 20, y + 20, { steps: 5 });
  };
  await hoverAfter(0);
  await page.clock.runFor(699);
  await expect(tooltip).toHaveCount(0);
  await page.clock.runFor(1);
  await expect(tooltip).toHaveText('Next month');
  await hoverAfter(299);
  await expect(tooltip).toHaveText('Next month');
  await hoverAfter(301);
  await expect(tooltip).toHaveCount(0);
});

test('an unknown path is named, with ways out that lead somewhere', async ({ page }) => {
  await join(page);
  await page.goto('/no/such/page');
  await expect(page.getByRole('heading', { name: '404 Page Not Found' })).toBeVisible();
  await expect(page.getByText('/no/such/page')).toBeVisible();
  await expect(link(page, 'Back home')).toHaveAttribute('href', '/');
  await link(page, 'Go to Le Parc').click();
  await expect(page).toHaveURL('/park');
});

test('a chosen theme is painted before any of the app has loaded', async ({ page }) => {
  await join(page);
  await page.goto('/profile/appearance');
  await page.getByRole('radio', { name: 'Deep Ocean' }).click();
  await page.getByRole('switch', { name: 'Dark mode' }).click();
  await expect
    .poll(() => call(page, 'GET', '/api/user/settings'))
    .toMatchObject({ backgroundTheme: 'ocean', darkMode: 'true' });
  await withoutSnapshots(page);
  await page.route('**/assets/*.js', (route) => route.abort());
  await page.reload();
  await expect(page.locator('#root')).toBeEmpty();
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(7, 21, 31)');
});

test('a French browser gets French, from the server too, until the setting says otherwise', async ({
  otherBrowser,
}) => {
  const page = await otherBrowser({ locale: 'fr-FR' });
  await page.goto('/nulle-part');
  await expect(page.getByRole('heading', { name: '404 Page non trouvée' })).toBeVisible();
  await page.goto('/signup?redirect_after=/profile/region');
  await page.getByLabel('E-mail').fill(`${unique('fr')}@example.com`);
  await page.getByLabel('Mot de passe').fill('court');
  await button(page, 'Créer mon compte').click();
  await expect(page.getByLabel('Mot de passe')).toHaveAttribute('aria-invalid', 'true');
  await expect(page.getByLabel('Mot de passe')).toHaveAccessibleDescription(/caractères/);
  await page.getByLabel('Mot de passe').fill(PASSWORD);
  await button(page, 'Créer mon compte').click();
  for (const name of ['Prénom', 'Nom'])
    await page.getByRole('dialog').getByRole('textbox', { name, exact: true }).fill(unique('a'));
  await button(page, 'Continuer').click();
  await skipRestOfOnboarding(page);
  await page.getByRole('radio', { name: 'English' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Language and time');
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
});

test('going offline is announced, and a page that could not load recovers by itself', async ({ page, context }) => {
  await join(page);
  await page.goto('/');
  await expect(card(page, 'You could meet').getByRole('listitem')).toHaveCount(3);
  await context.setOffline(true);
  await expect(page.getByText('You’re offline')).toBeVisible();
  await goToTab(page, 'Friends');
  await expect(page.getByRole('alert')).toContainText('Something went wrong');
  // A failed script makes the page look for the server. Let those requests fail, so that only the network's return can help.
  await page.evaluate(() => fetch('/healthz').catch(() => {}));
  await context.setOffline(false);
  await expect(page.getByLabel('Find someone')).toBeVisible();
});

for (const [name, kilobytes, prepare] of [
  ['landing page', 150, () => {}],
  ['home page', 180, join],
]) {
  test(`the ${name} loads at most ${kilobytes} kB of gzipped script before it works, and one language`, async ({
    page,
  }) => {
    await prepare(page);
    await page.addInitScript(() => {
      new MutationObserver(() => {
        if (!document.querySelector('h1') || document.getElementById('drawing')) return;
        window.loaded ??= performance.getEntriesByType('resource').map(({ name }) => name);
      }).observe(document, { childList: true, subtree: true });
    });
    await page.goto('/');
    const scripts = (await page.evaluate(() => window.loaded)).filter((url) => url.endsWith('.js'));
    const bodies = await Promise.all(scripts.map(async (url) => (await page.request.get(url)).body()));
    const size = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
    test.info().annotations.push({ type: 'kB', description: size.toFixed(1) });
    expect(size).toBeLessThanOrEqual(kilobytes);
    expect(bodies.join()).toContain('Get started');
    expect(bodies.join()).not.toContain('Commencer');
  });
}

test('a page’s code is fetched while the server still says who is there', async ({ page }) => {
  await join(page);
  await page.goto('/');
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await withoutSnapshots(page);
  const code = page.waitForRequest('**/assets/friends-*.js');
  await page.route('**/api/auth/user', async (route) => {
    await code;
    await route.continue();
  });
  await page.goto('/friends');
  await expect(page.getByLabel('Find someone')).toBeVisible();
});
