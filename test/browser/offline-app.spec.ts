import { expect } from '@playwright/test';
import { expectTexts, post, test } from './support/chat.ts';
import { storedCopies, waitForWorker } from './support/device.ts';
import { call, join } from './support/fixtures.ts';
import { host } from './support/plans.ts';
import { button, card, goToTab, toast } from './support/steps.ts';

const lastSeen = (page) => page.getByText(/As last seen on .+ at \d\d:\d\d/);

/** Like the worker of release 0.1.0 on a path that its app does not know: the page says 404, and looks for an update. */
function releasedWorker() {
  const html = `<h1>404</h1><script>navigator.serviceWorker.register('/sw.js')</script>`;
  self.addEventListener('fetch', (event) => {
    if (event.request.mode === 'navigate')
      event.respondWith(new Response(html, { headers: { 'Content-Type': 'text/html' } }));
  });
}

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('offline, the app opens on the last seen chat and calendar, marked until they are fresh', async ({
    page,
    context,
    benPage,
    ben,
    chat,
  }) => {
    await post(benPage, chat, 'Tonight?');
    await page.goto('/calendar');
    await expect(button(page, 'Edit the morning')).toBeVisible();
    await waitForWorker(page);
    await page.goto(`/messages/${ben.id}`);
    await expectTexts(page, ['Tonight?']);
    await post(benPage, chat, 'At eight');
    await post(benPage, chat, 'At mine');
    await expect.poll(() => storedCopies(page)).toMatch(/At eight[^\]]*\].*At mine/);
    await expect(lastSeen(page)).toHaveCount(0);

    await context.setOffline(true);
    await page.goto('/calendar');
    await expect(button(page, 'Edit the morning')).toBeVisible();
    await expect(lastSeen(page)).toBeVisible();
    await page.goto(`/messages/${ben.id}`);
    await expectTexts(page, ['Tonight?', 'At eight', 'At mine']);
    await post(benPage, chat, 'Coming?');

    await context.setOffline(false);
    await expectTexts(page, ['Tonight?', 'At eight', 'At mine', 'Coming?']);
    await expect(lastSeen(page)).toHaveCount(0);

    await page.goto('/profile');
    await button(page, 'Sign out').click();
    await expect.poll(() => storedCopies(page)).toBe('[]');
  });

  test('offline, a plan opens as it was last seen', async ({ page, context, ben, chat: _ }) => {
    const { id } = await host(page, { inviteeIds: [ben.id] });
    await page.goto(`/events/${id}`);
    await waitForWorker(page);
    await expect.poll(() => storedCopies(page)).toContain('turnout');

    await context.setOffline(true);
    await page.reload();
    await expect(card(page, 'Who’s coming')).toContainText('No answer · 1');
    await expect(lastSeen(page)).toBeVisible();
  });

  test('the API is left to the server, and a guest link asks it first', async ({ page }) => {
    await page.goto('/');
    await waitForWorker(page);
    expect((await page.goto('/signup')).fromServiceWorker()).toBe(true);
    expect((await page.goto('/api/auth/user')).status()).toBe(401);
    const asked = page
      .context()
      .waitForEvent('request', (request) => Boolean(request.serviceWorker()) && request.url().endsWith('/g/token'));
    await page.goto('/g/token');
    await asked;
  });

  test('a new version waits for a tap, then takes over', async ({ page }) => {
    await join(page);
    await page.goto('/');
    await waitForWorker(page);
    await expect(button(page, 'Update')).toHaveCount(0);
    // To the browser, a worker at another address is a new version.
    await page.evaluate(() => navigator.serviceWorker.register('/sw.js?next'));
    await expect(page.getByText('A new version is ready.')).toBeVisible();
    const controller = () => page.evaluate(() => navigator.serviceWorker.controller.scriptURL);
    expect(await controller()).not.toContain('next');
    await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
    expect(await controller()).toContain('next');
  });

  test('a group’s link that the worker of release 0.1.0 has no page for opens with no tap', async ({
    page,
    context,
    benPage,
    ben: _,
  }) => {
    const { id } = await call(benPage, 'POST', '/api/groups', { name: 'Hikers', memberIds: [], withLink: true });
    const { url } = await call(benPage, 'PUT', `/api/groups/${id}/link`, {});
    await context.route('**/released.js', (route) =>
      route.fulfill({ contentType: 'text/javascript', body: `(${releasedWorker})()` }),
    );
    await page.goto('/healthz');
    await page.evaluate(() =>
      navigator.serviceWorker.register('/released.js').then(() => navigator.serviceWorker.ready),
    );
    expect(await (await page.goto(url)).text()).toContain('404');
    await expect(page.getByRole('heading', { name: 'Hikers' })).toBeVisible({ timeout: 60_000 });
  });
});

for (const [name, times, outcome] of [
  ['is mended by a reload', 1, (page) => page.getByLabel('Find someone')],
  ['for good does not loop', 9, (page) => page.getByText('Something went wrong')],
]) {
  test(`a script that is gone ${name}`, async ({ page }) => {
    await join(page);
    await page.goto('/');
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    let loads = 0;
    page.on('load', () => loads++);
    await page.route('**/assets/friends-*.js', (route) => route.fulfill({ status: 404 }), { times });
    await Promise.all([page.waitForEvent('load'), goToTab(page, 'Friends')]);
    await expect(outcome(page)).toBeVisible();
    await page.waitForLoadState('networkidle');
    expect(loads).toBe(1);
  });
}

test('a script that one reload did not bring back is fetched by Try again', async ({ page }) => {
  await join(page);
  await page.goto('/');
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await page.route('**/assets/friends-*.js', (route) => route.fulfill({ status: 404 }));
  await Promise.all([page.waitForEvent('load'), goToTab(page, 'Friends')]);
  await expect(page.getByText('Something went wrong')).toBeVisible();
  await page.unroute('**/assets/friends-*.js');
  await button(page, 'Try again').click();
  await expect(page.getByLabel('Find someone')).toBeVisible();
});

test('a script that is gone is mended by a reload again, a minute after the last', async ({ page }) => {
  await join(page);
  await page.clock.install();
  for (const [tab, script] of [
    ['Friends', 'friends'],
    ['Calendar', 'calendar'],
  ]) {
    await page.goto('/');
    await expect(page.getByRole('heading', { level: 1 })).toContainText('Ana');
    await page.route(`**/assets/${script}-*.js`, (route) => route.fulfill({ status: 404 }), { times: 1 });
    await Promise.all([page.waitForEvent('load'), goToTab(page, tab)]);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(tab);
    await page.clock.fastForward('01:00');
  }
});

test('a dialog that can’t be fetched leaves the page as it is, and opens once it can', async ({ page, browser }) => {
  await join(page);
  await page.goto('/');
  const start = button(page, 'New');
  await expect(start).toBeVisible();
  await page.route('**/*', (route) => route.abort());
  const serverWasSought = page.waitForEvent('requestfailed', (request) => request.method() === 'HEAD');
  await start.click();
  await expect(toast(page)).toContainText('Network error');
  await serverWasSought;
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Ana');
  await page.unroute('**/*');
  // An older Chromium remembers the failure, so the first tap has to reload the page.
  if (Number.parseInt(browser.version(), 10) < 156) await Promise.all([page.waitForEvent('load'), start.click()]);
  await start.click();
  await expect(page.getByRole('dialog')).toBeVisible();
});
