import { expect } from '@playwright/test';
import { deliverPush, shownNotifications, standInForPush, waitForWorker } from './support/device.ts';
import { call, cookieDays, join, PASSWORD, test } from './support/fixtures.ts';
import { button, card, link, toast } from './support/steps.ts';

test.use({ serviceWorkers: 'allow' });

const pushSwitch = (page) => page.getByRole('switch', { name: 'Push on this device' });
const subscription = (page) => page.evaluate(() => localStorage.subscription);

async function endpointSentAfter(page, action) {
  const [response] = await Promise.all([page.waitForResponse('**/api/notifications/subscribe'), action()]);
  expect(response.ok()).toBe(true);
  return response.request().postDataJSON().endpoint;
}

test('the card subscribes, each launch renews, a new key resubscribes, and signing out ends it', async ({ page }) => {
  await standInForPush(page, 'granted');
  await join(page);
  await page.goto('/');
  await waitForWorker(page);
  const first = await endpointSentAfter(page, () => button(page, 'Turn on notifications').click());
  await expect(toast(page)).toContainText('Notifications are on');
  await expect(button(page, 'Turn on notifications')).toHaveCount(0);
  expect(await endpointSentAfter(page, () => page.goto('/profile/notifications'))).toBe(first);

  await page.evaluate(() => {
    localStorage.subscription = JSON.stringify({ ...JSON.parse(localStorage.subscription), key: [1, 2, 3] });
  });
  expect(await endpointSentAfter(page, () => page.reload())).not.toBe(first);

  await pushSwitch(page).click();
  await expect.poll(() => subscription(page)).toBeUndefined();
  await endpointSentAfter(page, () => pushSwitch(page).click());
  await link(page, 'Back').click();
  await button(page, 'Sign out').click();
  await expect.poll(() => subscription(page)).toBeUndefined();
});

test('a group’s chat offers pushes too, as a newcomer may never open Home', async ({ page }) => {
  await standInForPush(page, 'granted');
  await join(page);
  const { id } = await call(page, 'POST', '/api/groups', { name: 'Choir', withLink: true });
  await call(page, 'PUT', `/api/conversations/${id}`, { sharing: 'nothing' });
  await page.goto(`/messages/group/${id}`);
  await waitForWorker(page);
  await endpointSentAfter(page, () => button(page, 'Turn on').click());
  await expect(page.getByText('Get notifications?')).toBeHidden();
});

test('the card asks once, and a refusal from the preferences is explained', async ({ page }) => {
  await standInForPush(page, 'denied');
  await join(page);
  await page.goto('/notifications');
  await waitForWorker(page);
  await button(page, 'Not now').click();
  await page.reload();
  await waitForWorker(page);
  await expect(card(page, 'Latest')).toContainText('Nothing new');
  await expect(button(page, 'Turn on notifications')).toHaveCount(0);
  await link(page, 'Preferences').click();
  await expect(pushSwitch(page)).not.toBeChecked();
  await pushSwitch(page).click();
  await expect(toast(page)).toContainText('Permission denied or subscription failed');
  await expect(page.getByRole('main')).toContainText('This browser blocks our notifications');
});

test('every push is shown and sets the badge, and a tap opens its page with no reload', async ({ page, context }) => {
  await context.grantPermissions(['notifications']);
  await standInForPush(page, 'granted');
  await join(page);
  await page.goto('/');
  await waitForWorker(page);
  const [worker] = context.serviceWorkers();
  await worker.evaluate(() => {
    navigator.setAppBadge = async (badge) => void Object.assign(self, { badge });
  });
  await deliverPush(page, JSON.stringify({ title: 'Ben', body: 'Tonight?', path: '/friends', tag: 'ben', badge: 3 }));
  await expect.poll(() => worker.evaluate(() => self.badge)).toBe(3);
  await expect.poll(() => shownNotifications(page)).toEqual([{ title: 'Ben', body: 'Tonight?' }]);

  await page.evaluate(() => Object.assign(window, { isSameLoad: true }));
  await worker.evaluate(async () => {
    const [notification] = await self.registration.getNotifications();
    self.dispatchEvent(new NotificationEvent('notificationclick', { notification }));
  });
  await expect(page).toHaveURL('/friends');
  expect(await page.evaluate(() => window.isSameLoad)).toBe(true);

  await deliverPush(page, 'not JSON');
  await expect.poll(() => shownNotifications(page)).toEqual([{ title: 'Bientôt', body: '' }]);
});

async function turnOn(page) {
  await standInForPush(page, 'granted');
  const user = await join(page);
  await page.goto('/notifications');
  await waitForWorker(page);
  const endpoint = await endpointSentAfter(page, () => button(page, 'Turn on notifications').click());
  await expect(toast(page)).toContainText('Notifications are on');
  return { ...user, endpoint };
}

/** The endpoints that the server would push to. */
const heldBy = async (page) =>
  (await call(page, 'GET', '/api/account/export')).pushSubscriptions.map(({ endpoint }) => endpoint);

async function expectRenewed(page, dead) {
  await expect.poll(async () => (await heldBy(page)).filter((endpoint) => endpoint !== dead)).toHaveLength(1);
  expect(await heldBy(page)).toEqual([JSON.parse(await subscription(page)).endpoint]);
}

test('turning push on turns on "Stay connected", and says so before and after', async ({ page }) => {
  await turnOn(page);
  await expect(toast(page)).toContainText('You stay connected on this device, for 30 days');
  await link(page, 'Preferences').click();
  await expect(page.getByRole('main')).toContainText('Push also turns on “Stay connected”');
  expect(await cookieDays(page)).toBeCloseTo(30, 1);
});

test('a subscription that the server has lost is replaced, at a launch and on an open page', async ({
  page,
  otherBrowser,
}) => {
  const { endpoint, email } = await turnOn(page);
  // This leaves things as a 410 does: the server has no subscription, and the browser still hands back its own.
  await call(page, 'POST', '/api/notifications/unsubscribe');
  await page.reload();
  await expectRenewed(page, endpoint);

  const [second] = await heldBy(page);
  await call(page, 'POST', '/api/notifications/unsubscribe');
  // A sign-in elsewhere publishes the same topic as a 410.
  await call(await otherBrowser(), 'POST', '/api/auth/login', { email, password: PASSWORD });
  await expectRenewed(page, second);
  await link(page, 'Preferences').click();
  await expect(pushSwitch(page)).toBeChecked();
});

test('pushes that cannot be renewed show as off, and a tap brings them back', async ({ page }) => {
  const { endpoint } = await turnOn(page);
  await call(page, 'POST', '/api/notifications/unsubscribe');
  await page.evaluate(() => localStorage.setItem('isServiceDown', 'true'));
  await page.reload();
  await expect(card(page, 'Pushes are off on this device')).toBeVisible();
  await link(page, 'Preferences').click();
  await expect(pushSwitch(page)).not.toBeChecked();
  await link(page, 'Back').click();
  await page.evaluate(() => localStorage.removeItem('isServiceDown'));
  await button(page, 'Turn on notifications').click();
  await expectRenewed(page, endpoint);
  await expect(card(page, 'Pushes are off on this device')).toBeHidden();
});

test('someone who signs in without staying connected is asked before pushes resume', async ({ page }) => {
  const { email } = await turnOn(page);
  await call(page, 'POST', '/api/auth/login', { email, password: PASSWORD, stayConnected: false });
  await page.goto('/notifications');
  await expect(card(page, 'Pushes are off on this device')).toContainText('also turns on “Stay connected”');
  expect([await heldBy(page), (await page.context().cookies())[0].expires]).toEqual([[], -1]);
});

test('the worker renews a subscription that the browser says has changed', async ({ page, context }) => {
  await turnOn(page);
  const [worker] = context.serviceWorkers();
  const { key } = JSON.parse(await subscription(page));
  const endpoint = 'https://fcm.googleapis.com/fcm/send/from-the-worker';
  const keys = { p256dh: Buffer.from(key).toString('base64url'), auth: 'A'.repeat(22) };
  await worker.evaluate(
    (made) => {
      PushManager.prototype.getSubscription = async () => null;
      PushManager.prototype.subscribe = async () => ({ toJSON: () => made });
      self.dispatchEvent(new ExtendableEvent('pushsubscriptionchange'));
    },
    { endpoint, keys },
  );
  await expect.poll(() => heldBy(page)).toEqual([endpoint]);
});
