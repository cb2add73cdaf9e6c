import { expect } from '@playwright/test';
import { post, tapSocket, test } from './support/chat.ts';
import { call, join } from './support/fixtures.ts';
import { host } from './support/plans.ts';
import { button, card, link, recordRequests } from './support/steps.ts';

/** Holds back the app's scripts, and gives the function that lets them through. */
async function holdScripts(page) {
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route('**/assets/*.js', (route) => released.then(() => route.continue()));
  return release;
}

const AS_DRAWN = { waitUntil: 'domcontentloaded' };

test('a first visit brings the session, the settings and the page’s reads in its one reply', async ({
  page,
  ben,
  benPage,
  chat,
  otherBrowser,
  context,
}) => {
  const plan = await host(page, { title: 'Picnic', inviteeIds: [ben.id] });
  await post(benPage, chat, 'Tonight?');
  await call(page, 'POST', `/api/conversations/${chat.id}/messages`, { clientId: 'answer', content: 'Yes' });
  for (const path of [
    '/',
    '/calendar',
    '/available',
    '/messages',
    '/events',
    `/events/${plan.id}`,
    '/friends',
    '/park',
  ]) {
    const tab = await otherBrowser({ storageState: { cookies: await context.cookies(), origins: [] } });
    const reads = [];
    tab.on('request', (request) => {
      if (request.method() === 'GET' && /\/(api|snapshot)\//.test(request.url())) reads.push(request.url());
    });
    const tap = await tapSocket(tab);
    await tab.goto(path);
    await tap.hasReceived('users_online_list');
    await expect(tab.getByRole('heading', { level: 1 })).toBeVisible();
    // The list of who is online always comes with the socket, and the list of friends depends on it.
    expect(
      reads.filter((url) => !url.endsWith('/api/friends')),
      path,
    ).toEqual([]);
    await tab.close();
  }
});

test('news that falls between the snapshot and the socket is shown, however short the gap', async ({
  page,
  ana,
  benPage,
  ben: _,
}) => {
  const release = await holdScripts(page);
  await page.goto('/friends', AS_DRAWN);
  await call(benPage, 'POST', '/api/friend-requests', { userId: ana.id });
  const reads = recordRequests(page, '/api/');
  release();
  await expect(card(page, 'Friend requests')).toContainText('Ben');
  expect(reads).not.toContain('/api/user/settings');
});

test('a page whose ticket the server does not know reads everything again', async ({ page, ana, benPage, ben: _ }) => {
  const release = await holdScripts(page);
  await page.goto('/friends', AS_DRAWN);
  await call(benPage, 'POST', '/api/friend-requests', { userId: ana.id });
  // An account holds only a few tickets, so these push out the page's own.
  for (let count = 0; count < 5; count++) await call(page, 'GET', '/snapshot/');
  const reads = recordRequests(page, '/api/');
  release();
  await expect(card(page, 'Friend requests')).toContainText('Ben');
  await expect.poll(() => reads).toContain('/api/user/settings');
});

test('until the app has come, the page reads in my theme and language, and takes no input that it would lose', async ({
  page,
  ana: _,
}) => {
  await call(page, 'PUT', '/api/user/settings', { backgroundTheme: 'ocean', darkMode: 'true', language: 'French' });
  const release = await holdScripts(page);
  await page.goto('/friends', AS_DRAWN);
  await expect(page).toHaveTitle('Amis · Bientôt');
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(7, 21, 31)');
  await expect(page.getByRole('searchbox')).toBeDisabled();
  // The app replaces the drawing in one step, with no spinner, placeholder or other language in between.
  await page.evaluate(() => {
    window.headings = new Set();
    const note = () => window.headings.add(document.querySelector('h1')?.textContent);
    new MutationObserver(note).observe(document.body, { childList: true, subtree: true, characterData: true });
  });
  release();
  await expect(page.getByRole('searchbox')).toBeEnabled();
  expect(await page.evaluate(() => [...window.headings])).toEqual(['Amis']);
});

test('users’ text stays text in the drawing and in the snapshot', async ({ page, ana: _ }) => {
  const title = '</script></title><img src=x id=planted> $& $` <!--';
  const { id } = await host(page, { title });
  const release = await holdScripts(page);
  await page.goto(`/events/${id}`, AS_DRAWN);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
  await expect(page).toHaveTitle(`${title} · Bientôt`);
  await expect(page.locator('#planted')).toHaveCount(0);
  release();
  await expect(page.locator('#drawing')).toHaveCount(0);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
});

test('pages that are drawn at the same moment hold nothing of each other, and no cache may keep them', async ({
  page,
  otherBrowser,
}) => {
  const [other, visitor] = [await otherBrowser(), await otherBrowser({ locale: 'fr-FR' })];
  const [zelda, yusuf] = [await join(page, 'Zelda'), await join(other, 'Yusuf')];
  await call(other, 'PUT', '/api/user/settings', { language: 'French' });
  const callers = [
    [page, [zelda.id], 'en'],
    [other, [yusuf.id], 'fr'],
    [visitor, [], 'fr'],
  ];
  const check = async ([caller, own, language]) => {
    const response = await caller.request.get('/', { headers: { 'accept-language': 'fr' } });
    const html = await response.text();
    const named = [zelda, yusuf].filter(({ id, firstName }) => html.includes(id) || html.includes(firstName));
    expect(named.map(({ id }) => id)).toEqual(own);
    expect(html).toContain(`<html lang="${language}"`);
    expect(html.includes('You could meet')).toBe(language === 'en');
    expect(response.headers()['cache-control']).toBe('no-store');
  };
  await Promise.all([1, 2, 3].flatMap(() => callers.map(check)));
  expect((await page.request.get('/.drawing/draw-worker.mjs')).headers()['content-type']).not.toContain('javascript');
});

test('a guest reads the plan before any script has come, with its time zone named', async ({
  page,
  ana: _,
  otherBrowser,
}) => {
  const { id } = await host(page, { title: 'Picnic' });
  const { guestUrl } = await call(page, 'PUT', `/api/events/${id}/guest-link`);
  const guest = await otherBrowser({ timezoneId: 'Asia/Tokyo' });
  const release = await holdScripts(guest);
  await guest.goto(guestUrl, AS_DRAWN);
  await expect(guest.getByRole('main')).toContainText(/Picnic.*Paris.*19:00/);
  release();
  await expect(guest.getByRole('main')).toContainText(/Picnic.*0[23]:00.*19:00 in Paris/);
});

test('the landing and legal pages read with scripts off, in each language, and keep an invitation', async ({
  page,
  ana,
  otherBrowser,
}) => {
  const invitation = new URL((await call(page, 'GET', '/api/invite-link')).url).search;
  const visitor = await otherBrowser({ javaScriptEnabled: false });
  await visitor.goto(`/${invitation}`, AS_DRAWN);
  await expect(visitor.getByRole('heading', { level: 1 })).toHaveText('From “we should meet” to a date.');
  await expect(visitor.getByText(`${ana.firstName} invites you`)).toBeVisible();
  await link(visitor, 'Français').click();
  await expect(visitor.locator('html')).toHaveAttribute('lang', 'fr');
  await expect(link(visitor, 'Commencer').first()).toHaveAttribute('href', `/api/login${invitation}`);
  for (const name of await visitor.getByRole('contentinfo').getByRole('link').allTextContents()) {
    await link(visitor.getByRole('contentinfo'), name).click();
    await expect(visitor.getByRole('heading', { level: 1 })).toHaveText(name);
    await expect(visitor.getByRole('article').getByRole('address').or(visitor.locator('address'))).toBeVisible();
    expect(await visitor.getByRole('heading', { level: 2 }).count()).toBeGreaterThan(3);
  }
  await link(visitor, 'Bientôt').click();
  await link(visitor, 'Commencer').first().click();
  await expect(visitor).toHaveURL(`/signup${invitation}`);
  expect(await visitor.content()).toContain('This page needs JavaScript');
});

test('the start button leads a newcomer to the sign-up, and the header leads a member to the sign-in', async ({
  page,
}) => {
  await page.goto('/');
  await link(page, 'Get started').first().click();
  await expect(button(page, 'Create account')).toBeEnabled();
  await page.goto('/');
  await link(page, 'Sign in').click();
  await expect(button(page, 'Sign in')).toBeEnabled();
});

test('a page whose scripts fail to come says so, and reloads by itself once they can', async ({ page, ana: _ }) => {
  await page.route('**/assets/*.js', (route) => route.fulfill({ status: 502 }));
  await page.goto('/friends', AS_DRAWN);
  await expect(page.getByRole('alert')).toContainText('has not finished loading');
  await page.unrouteAll();
  await expect(page.getByRole('searchbox')).toBeEnabled({ timeout: 20_000 });
});

test('someone who has begun to read a legal page keeps their place when the app takes over', async ({ page }) => {
  const release = await holdScripts(page);
  await page.goto('/privacy-policy', AS_DRAWN);
  await page.evaluate(() => scrollTo(0, 500));
  release();
  await page.waitForResponse('**/assets/toast-*.js');
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(400);
});

test('a reply that is too large for the snapshot is left for the page to read', async ({ page, ana: _ }) => {
  const idea = (count) => ({ category: 'games', title: `Game ${count}`, note: '"'.repeat(500) });
  for (let count = 0; count < 450; count++) await call(page, 'POST', '/api/ideas', idea(count));
  expect((await (await page.request.get('/api/ideas')).text()).length).toBeGreaterThan(500_000);
  const { reads } = await call(page, 'GET', '/snapshot/games');
  const addresses = reads.map(({ address }) => address);
  expect([addresses.includes('/api/user/settings'), addresses.includes('/api/ideas')]).toEqual([true, false]);
  await page.goto('/games');
  await expect(page.getByText(/^Game \d+$/).first()).toBeVisible();
});
