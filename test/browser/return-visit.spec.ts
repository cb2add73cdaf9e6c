import { expect } from '@playwright/test';
import { inDays } from './support/calendars.ts';
import { test as base, bubbles, expectTexts, post, storedTexts, write } from './support/chat.ts';
import { storedCopies, waitForWorker } from './support/device.ts';
import { call, join, PASSWORD } from './support/fixtures.ts';
import { host } from './support/plans.ts';
import { BEHIND_PROXY } from './support/proxy.ts';
import { button, card, recordRequests, submitCredentials } from './support/steps.ts';

const test = base.extend(BEHIND_PROXY);
test.use({ serviceWorkers: 'allow' });

const USUAL_HOURS = Array(7).fill({ from: '08:00', to: '23:00' });

const lastSeen = (page) => page.getByText(/As last seen on .+ at \d\d:\d\d/);
const oldMark = (scope) => scope.getByText(/^Old: last updated/);
const stayConnected = (page, { email }) =>
  call(page, 'POST', '/api/auth/login', { email, password: PASSWORD, stayConnected: true });

const proposal = (page) => card(page, 'You could meet').getByRole('table');

/** Gives Home a time to propose with Ben. */
async function shareFreeTime(page, benPage, ben) {
  for (const one of [page, benPage]) await call(one, 'PUT', '/api/routine/hours', { usualHours: USUAL_HOURS });
  await call(page, 'PUT', `/api/friends/${ben.id}`, { label: 'close_friend' });
}

/** Opens a page as on a first visit, and waits until the next visit has all that it needs. */
async function visit(page, path, kept) {
  await page.goto(path);
  await waitForWorker(page);
  await expect.poll(() => storedCopies(page)).toContain(kept);
}

/** Makes every stored copy older, or changes it in another way. */
const rewriteCopies = (page, change) =>
  page.evaluate(async (source) => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await done(indexedDB.open('bientot-last-seen'));
    const reads = database.transaction('reads', 'readwrite').objectStore('reads');
    const [keys, copies] = await Promise.all([done(reads.getAllKeys()), done(reads.getAll())]);
    const changed = copies.map((copy, index) =>
      keys[index].endsWith(source.ending) ? { ...copy, ...source.with } : copy,
    );
    await Promise.all(changed.map((copy, index) => done(reads.put(copy, keys[index]))));
  }, change);

test('in a new tab, each everyday page is painted with no answer from the network, and is then updated in place', async ({
  page,
  context,
  line,
  ana,
  ben,
  benPage,
  chat,
}) => {
  await stayConnected(page, ana);
  await shareFreeTime(page, benPage, ben);
  // Ben is not invited, or Home would have nothing more to propose with him.
  await host(page, { title: 'Picnic' });
  await post(benPage, chat, 'Tonight?');
  const pages = [
    ['/calendar', (tab) => button(tab, 'Edit the morning')],
    ['/available', (tab) => card(tab, 'Who’s free?').getByText('Ben')],
    [`/messages/${ben.id}`, (tab) => bubbles(tab).getByText('Tonight?')],
    ['/', (tab) => tab.getByText('Picnic')],
  ];
  await visit(page, '/friends', 'Ben');
  for (const [path, content] of pages) {
    await page.goto(path);
    await expect(content(page)).toBeVisible();
    // Reading waits for the writes before it, which leaving the page at once could cancel.
    await storedCopies(page);
  }
  await expect(proposal(page)).toBeVisible();
  await expect.poll(() => storedCopies(page)).toMatch(/Picnic/);
  await page.close();

  line.set('hang');
  const tab = await context.newPage();
  const failures = [];
  tab.on('requestfailed', (request) => failures.push(request.url()));
  for (const [path, content] of pages) {
    await tab.goto(path);
    failures.length = 0;
    await expect(content(tab)).toBeVisible();
    // The page did not wait for any request to run out of time.
    expect(failures).toEqual([]);
  }
  await expect(proposal(tab)).toBeVisible();
  await expect(lastSeen(tab)).toBeVisible();

  const heading = await tab.getByRole('heading', { level: 1 }).elementHandle();
  line.set('pass');
  await host(benPage, { title: 'Karaoke', inviteeIds: [ana.id] });
  await expect(tab.getByText('Karaoke').first()).toBeVisible({ timeout: 30_000 });
  await expect(lastSeen(tab)).toBeHidden();
  expect(await heading.evaluate((element) => element.isConnected)).toBe(true);
});

test('a return visit asks for one snapshot, and none of its reads by itself', async ({ page, ana: _ }) => {
  await visit(page, '/', 'usualHours');
  const [reads, snapshots] = [recordRequests(page, '/api/'), recordRequests(page, '/snapshot/')];
  const greeted = page.waitForEvent('websocket').then((socket) => socket.waitForEvent('framereceived'));
  await page.reload();
  await greeted;
  await expect.poll(() => reads).toContain('/api/friends');
  await page.waitForLoadState('networkidle');
  // The socket says who is online as it opens, and that is part of the list of friends.
  expect([snapshots, reads]).toEqual([['/snapshot/'], ['/api/friends']]);
});

for (const way of ['502', '404', 'hang']) {
  test(`behind a proxy set to ${way}, a chat opens on its copy, and what waits is sent by itself afterwards`, async ({
    page,
    line,
    ben,
    benPage,
    chat,
  }) => {
    await post(benPage, chat, 'Tonight?');
    await visit(page, `/messages/${ben.id}`, 'Tonight?');
    line.set(way);
    await page.reload();
    await expectTexts(page, ['Tonight?']);
    await write(page, 'Yes');
    await expect(lastSeen(page)).toBeVisible();
    await page.reload();
    await expectTexts(page, ['Tonight?', 'Yes']);
    await expect(lastSeen(page)).toBeVisible();
    await expect(page.getByText('Authentication failed')).toBeHidden();

    line.set('pass');
    await expect.poll(() => storedTexts(benPage, chat), { timeout: 30_000 }).toEqual(['Tonight?', 'Yes']);
    await expect(lastSeen(page)).toBeHidden({ timeout: 30_000 });
  });
}

test('a proxy’s own 404 costs no copy, and the page recovers by itself', async ({ page, line, ana: _ }) => {
  await host(page, { title: 'Picnic' });
  await visit(page, '/', 'Picnic');
  line.set('404');
  await page.reload();
  await expect(lastSeen(page)).toBeVisible();
  await expect(page.getByText('Picnic')).toBeVisible();
  expect(await storedCopies(page)).toContain('Picnic');
  line.set('pass');
  await expect(lastSeen(page)).toBeHidden({ timeout: 30_000 });
});

test('a guest’s link opens the app behind a 502, is not called dead after a proxy’s 404, and shows the plan once the server is back', async ({
  page,
  line,
  ana: _,
}) => {
  const { id } = await host(page, { title: 'Picnic' });
  const { guestUrl } = await call(page, 'PUT', `/api/events/${id}/guest-link`);
  await visit(page, '/', 'Picnic');
  line.set('502');
  await page.goto(new URL(guestUrl).pathname);
  await expect(button(page, 'Try again')).toBeVisible();
  line.set('404');
  const refused = page.waitForResponse((response) => response.status() === 404 && response.url().includes('/api/'));
  await button(page, 'Try again').click();
  await refused;
  await expect(button(page, 'Try again')).toBeVisible();
  line.set('pass');
  await expect(page.getByRole('heading', { name: 'Picnic' })).toBeVisible({ timeout: 30_000 });
});

test('a snapshot that comes after a change does not put the old state back', async ({ page, context, ana: _ }) => {
  await call(page, 'PUT', '/api/user/settings', { isPaused: true });
  await visit(page, '/privacy', '"isPaused":true');
  await page.routeWebSocket('**/ws', (socket) => socket.close());
  const pause = page.getByRole('switch', { name: 'Pause all sharing' });
  const snapshot = await call(page, 'GET', '/snapshot/privacy');
  const asked = new Promise((resolve) => context.route('**/snapshot/**', resolve));
  await page.reload();
  await Promise.all([page.waitForResponse('**/api/user/settings'), pause.click()]);
  const refetch = page.waitForResponse(
    (reply) => reply.url().endsWith('/settings') && reply.request().method() === 'GET',
  );
  await (await asked).fulfill({ json: snapshot });
  await refetch;
  await expect(pause).not.toBeChecked();
});

test('a match from an old copy is marked as old', async ({ page, line, benPage, chat: _ }) => {
  for (const one of [page, benPage]) await call(one, 'PUT', '/api/routine/hours', { usualHours: USUAL_HOURS });
  const idea = await call(page, 'POST', '/api/ideas', { category: 'games', title: 'Chess', minutes: 60, minPeople: 2 });
  await call(benPage, 'PUT', `/api/ideas/${idea.id}/interest`, { interest: 'want' });
  await visit(page, '/park', 'otherTimes');
  line.set('502');
  await rewriteCopies(page, { ending: '', with: { seenAt: Date.now() - 3 * 24 * 3_600_000 } });
  await page.reload();
  await expect(oldMark(page)).toHaveText(/^Old: last updated on \d+ \w+$/);
});

test('after its 24 hours, a session without "Stay connected" shows nothing, even with no server to ask', async ({
  page,
  line,
  ana: _,
}) => {
  await visit(page, '/', 'Ana');
  line.set('502');
  await page.clock.install({ time: Date.now() + 25 * 3_600_000 });
  await page.reload();
  await expect(page.getByText('Authentication failed')).toBeVisible();
  expect(await storedCopies(page)).toBe('[]');
});

test('with no copy to open on, the failure is told, and goes by itself once the server is back', async ({
  page,
  line,
}) => {
  await page.goto('/');
  await waitForWorker(page);
  await join(page);
  line.set('502');
  await page.goto('/friends');
  await expect(page.getByText('Authentication failed')).toBeVisible();
  line.set('pass');
  await expect(page.getByLabel('Find someone')).toBeVisible({ timeout: 30_000 });
});

test('availability that is over an hour old says so until it is refreshed, and a younger copy does not', async ({
  page,
  line,
  ben,
  chat: _,
}) => {
  const path = `/friend-calendar/${ben.id}`;
  await visit(page, path, 'intervals');
  line.set('502');
  for (const [minutes, marks] of [
    [55, 0],
    [65, 2],
  ]) {
    await rewriteCopies(page, { ending: '', with: { seenAt: Date.now() - minutes * 60_000 } });
    await page.reload();
    await expect(page.getByRole('grid').or(page.getByRole('table'))).toBeVisible();
    await expect(oldMark(page)).toHaveCount(marks);
  }
  // One is on the month, and one on the selected day.
  await expect(oldMark(page)).toHaveText(Array(2).fill('Old: last updated 1 hour ago'));
  line.set('pass');
  await expect(oldMark(page)).toHaveCount(0, { timeout: 30_000 });
});

test('a page that slept for hours marks its availability as old', async ({ page, line, chat: _ }) => {
  await page.clock.install();
  const greeted = page.waitForEvent('websocket').then((socket) => socket.waitForEvent('framereceived'));
  await page.goto('/available');
  await greeted;
  await expect(card(page, 'Who’s free?').getByText('Ben')).toBeVisible();
  await expect(oldMark(page)).toHaveCount(0);
  line.set('502');
  await page.clock.fastForward('02:00:00');
  await expect(oldMark(card(page, 'Who’s free?'))).toBeVisible();
});

test('three days on, the week is made from the old copy, and its new days are unknown', async ({
  page,
  line,
  ana,
  ben,
  benPage,
  chat: _,
}) => {
  await stayConnected(page, ana);
  await shareFreeTime(page, benPage, ben);
  await visit(page, '/available', 'intervals');
  line.set('hang');
  // It is noon, because late in the evening today has no time left and leaves the grid.
  const noon = inDays(3).toZonedDateTime({ timeZone: 'Europe/Paris', plainTime: '12:00' });
  await page.clock.install({ time: noon.epochMilliseconds });
  await page.reload();
  const days = page.getByRole('row', { name: /^You/ }).getByRole('cell');
  await expect(days).toHaveCount(7);
  await expect(days.nth(1)).toHaveText('Free');
  await expect(days.last()).toHaveText('Unknown');
  await expect(oldMark(page).first()).toBeVisible();
});

test('Home marks a proposal from an old copy, and drops it once its time has passed', async ({
  page,
  line,
  ana,
  ben,
  benPage,
  chat: _,
}) => {
  await stayConnected(page, ana);
  await shareFreeTime(page, benPage, ben);
  await visit(page, '/', 'statuses');
  line.set('hang');
  await page.clock.install({ time: Date.now() + 2 * 3_600_000 });
  await page.reload();
  await expect(proposal(page)).toBeVisible();
  await expect(oldMark(card(page, 'You could meet'))).toBeVisible();
  await page.clock.fastForward('48:00:00');
  await expect(proposal(page)).toBeHidden();
});

test('a chat that is opened from its copy still shows where the unread messages begin', async ({
  page,
  ben,
  benPage,
  chat,
}) => {
  await post(benPage, chat, 'Read');
  await visit(page, `/messages/${ben.id}`, 'Read');
  await expect.poll(async () => (await call(page, 'GET', `/api/conversations/${chat.id}`)).unreadCount).toBe(0);
  await page.goto('about:blank');
  for (let count = 1; count <= 40; count++) await post(benPage, chat, `News ${count}.`);
  await page.goto(`/messages/${ben.id}`);
  await expect(page.getByText('40 unread messages').first()).toBeInViewport();
  await expect(bubbles(page).getByText('News 1.')).toBeInViewport();
});

test('the copy of what I may no longer see goes as soon as the server says so', async ({
  page,
  ana,
  ben,
  benPage,
  chat: _,
}) => {
  await visit(page, `/friend-calendar/${ben.id}`, 'intervals');
  await page.goto('about:blank');
  await call(benPage, 'DELETE', `/api/friends/${ana.id}`);
  await page.goto(`/friend-calendar/${ben.id}`);
  await expect(page.getByText('Not authorized to access friend availability data')).toBeVisible();
  await expect(button(page, 'Next month')).toBeHidden();
});

test('a copy that this release cannot draw is replaced, with no tap', async ({ page, line, chat: _ }) => {
  await visit(page, '/friends', 'Ben');
  line.set('502');
  await rewriteCopies(page, { ending: '/api/friends', with: { reply: [null] } });
  await page.reload();
  await expect(page.getByText('Something went wrong')).toBeVisible();
  line.set('pass');
  await expect(page.getByLabel('Find someone')).toBeVisible({ timeout: 30_000 });
});

test('once a session without "Stay connected" has ended, the next person sees nothing of it, and it is erased', async ({
  page,
  context,
  ana: _,
}) => {
  await host(page, { title: 'Secret' });
  await visit(page, '/', 'Secret');
  await page.close();
  await context.clearCookies();
  const tab = await context.newPage();
  await tab.addInitScript(() => {
    const look = () => /Secret|Ana/.test(document.body?.textContent) && sessionStorage.setItem('glimpsed', 'yes');
    new MutationObserver(look).observe(document, { childList: true, subtree: true });
  });
  await tab.goto('/');
  await expect(tab.getByText('Session expired')).toBeVisible();
  await expect(button(tab, 'Sign in')).toBeVisible();
  expect([await tab.evaluate(() => sessionStorage.getItem('glimpsed')), await storedCopies(tab)]).toEqual([null, '[]']);
});

test('onboarding that was finished on another device does not come back with an old copy', async ({
  page,
  line,
  ana: _,
}) => {
  await call(page, 'PUT', '/api/user/settings', { onboardingStep: 'invite' });
  await visit(page, '/', '"onboardingStep":"invite"');
  await page.goto('about:blank');
  await call(page, 'PUT', '/api/user/settings', { onboardingStep: null });
  line.set('502');
  await page.goto('/');
  await expect(page.getByRole('dialog')).toBeVisible();
  line.set('pass');
  await expect(page.getByRole('dialog')).toBeHidden({ timeout: 30_000 });
});

test('signing in asks for one snapshot of the page that it leads to', async ({ page, ana }) => {
  await call(page, 'POST', '/api/auth/logout');
  await page.goto('/login?redirect_after=/calendar');
  const [calls, snapshots] = [recordRequests(page, '/api/'), recordRequests(page, '/snapshot/')];
  await submitCredentials(page, 'Sign in', ana.email, PASSWORD);
  await expect(button(page, 'Edit the morning')).toBeVisible();
  expect(snapshots).toEqual(['/snapshot/calendar']);
  expect(calls.filter((path) => /settings|availability|events/.test(path))).toEqual([]);
});
