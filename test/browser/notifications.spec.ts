import { devices, expect } from '@playwright/test';
import { post, sign, test } from './support/chat.ts';
import { befriend, call, join } from './support/fixtures.ts';
import { evening, hourIn } from './support/polls.ts';
import { button, card, goToTab, link, setTo } from './support/steps.ts';

const toggle = (page, name) => page.getByRole('switch', { name });

test('news and chats arrive live, are counted on the bell and the icon, and can be read', async ({
  page,
  benPage,
  ana,
  chat,
}) => {
  await page.addInitScript(() => {
    navigator.setAppBadge = async (badge) => void Object.assign(window, { badge });
  });
  const expectBadge = (count) => expect.poll(() => page.evaluate(() => window.badge)).toBe(count);
  const isRequestFrom = async (name) => {
    await join(benPage, name);
    await call(benPage, 'POST', '/api/friend-requests', { userId: ana.id });
  };
  await call(page, 'POST', '/api/notifications/read', {});
  await page.goto('/notifications');
  await expectBadge(0);
  await post(benPage, chat, 'Tonight?');
  await isRequestFrom('Chloe');
  await isRequestFrom('Dev');
  await expect(sign(page.getByRole('navigation'), '2 unread')).toBeVisible();
  await expect(card(page, 'Unread')).toContainText('Tonight?');
  await expectBadge(3);

  await card(page, 'Latest').getByRole('link', { name: 'Chloe' }).click();
  await expect(page).toHaveURL(/\/friends/);
  await expectBadge(2);
  await goToTab(page, 'Notifications');
  await expect(sign(card(page, 'Latest'), 'Unread')).toHaveCount(1);
  await button(page, 'Mark all as read').click();
  await expectBadge(1);
  await expect.poll(() => call(page, 'GET', '/api/notifications')).toMatchObject({ unreadCount: 0 });

  await link(page, 'Preferences').click();
  await toggle(page, 'Messages').click();
  await link(page, 'Back').click();
  await expect(card(page, 'Today')).toBeVisible();
  await expect(card(page, 'Unread')).toHaveCount(0);
});

test('each preference is saved, and quiet hours need both their times', async ({ page }) => {
  await join(page);
  const saved = () => call(page, 'GET', '/api/notifications/preferences');
  const { quietHours: _, ...switches } = await saved();
  await page.goto('/notifications');
  await expect(card(page, 'Latest')).toContainText('Nothing new');
  await link(page, 'Preferences').click();
  await expect(page.getByRole('switch')).toHaveCount(8);
  for (const each of await page.getByRole('switch').all()) await each.click();
  await setTo(toggle(page, 'Quiet hours'), true);
  const from = page.getByLabel('From', { exact: true });
  await from.fill('');
  await expect(from).toHaveAccessibleDescription('Enter a time.');
  await expect(button(page, 'Use these hours')).toBeDisabled();
  await from.fill('23:30');
  await button(page, 'Use these hours').click();
  const flipped = Object.fromEntries(Object.entries(switches).map(([name, isOn]) => [name, !isOn]));
  await expect.poll(saved).toEqual({ ...flipped, quietHours: { from: '23:30', to: '08:00' } });
});

test('a Safari tab, which has no Notification, is told to install first', async ({ otherBrowser }) => {
  const page = await otherBrowser({ userAgent: devices['iPhone 15'].userAgent });
  await page.addInitScript(() => delete window.Notification);
  await join(page);
  await page.goto('/profile/notifications');
  await expect(page.getByRole('main')).toContainText('add Bientôt to your Home Screen');

  const { id } = await call(page, 'POST', '/api/groups', { name: 'Choir', withLink: true });
  await call(page, 'PUT', `/api/conversations/${id}`, { sharing: 'nothing' });
  await page.goto(`/messages/group/${id}`);
  await button(page, 'Show me').click();
  await button(page.getByRole('dialog'), 'Close').click();
  await expect(button(page, 'Show me')).toBeHidden();
});

test('opening a plan reads its news, but not what arrives while it is open', async ({ page, otherBrowser }) => {
  const hostPage = await otherBrowser();
  const [{ id: userId }] = [await join(page, 'Ben'), await join(hostPage)];
  await befriend(page, hostPage);
  await call(page, 'POST', '/api/notifications/read', {});
  const unread = async () =>
    (await call(page, 'GET', '/api/notifications')).notifications.flatMap(({ kind, isRead }) => (isRead ? [] : kind));
  const { id } = await call(hostPage, 'POST', '/api/polls', {
    title: 'Dinner',
    options: [evening(3)],
    inviteeIds: [userId],
  });
  expect(await unread()).toEqual(['poll_invitation']);
  await page.goto(`/events/${id}`);
  await expect.poll(unread).toEqual([]);
  await call(hostPage, 'PUT', `/api/events/${id}`, { location: 'At Ana’s' });
  await expect(page.getByRole('link', { name: /^Notifications.*1/ })).toBeVisible();
  expect(await unread()).toEqual(['plan_changed']);
});

test('the page says when pushes wait, and that they are waiting now', async ({ page }) => {
  await join(page);
  await page.goto('/notifications/preferences');
  await expect(page.getByText('No quiet time ahead')).toBeVisible();
  const [from, to] = [-2, 2].map((hours) => hourIn('Europe/Paris', Date.now() + hours * 3_600_000));
  await call(page, 'PUT', '/api/notifications/preferences', { quietHours: { from, to } });
  await expect(card(page, 'Do not disturb')).toContainText('No push will reach you');
  await link(page, 'Back').click();
  await expect(page.getByText(/^Quiet until/)).toBeVisible();
});

test('many friend requests make one row that opens, and news moves to an older group', async ({
  page,
  otherBrowser,
}) => {
  const { id } = await join(page);
  const other = await otherBrowser();
  for (const name of ['Ben', 'Chloe', 'Dev']) {
    await join(other, name);
    await call(other, 'POST', '/api/friend-requests', { userId: id });
  }
  await page.clock.install();
  await page.goto('/notifications');
  await expect(card(page, 'Today').getByRole('listitem')).toHaveText([/^3 friend requests/]);
  await button(page, /^3 friend requests/).click();
  await expect(card(page, 'Today').getByRole('link')).toHaveCount(3);
  await page.clock.fastForward(2 * 24 * 3_600_000);
  await expect(card(page, 'Last 7 days')).toContainText('3 friend requests');
  await page.clock.fastForward(7 * 24 * 3_600_000);
  await expect(card(page, 'Earlier')).toContainText('3 friend requests');
});
