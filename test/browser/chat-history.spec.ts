import { expect } from '@playwright/test';
import { bubble, bubbles, post, test, write } from './support/chat.ts';
import { call } from './support/fixtures.ts';
import { numbered, seedChat } from './support/long-chat.ts';
import { button } from './support/steps.ts';

const TOTAL = 100_000;

/** Scrolls a little at a time, then checks that the page holds a short, unbroken run. */
async function scrollTo(page, seq, pixels) {
  await expect(async () => {
    await page.getByRole('log').evaluate((log, by) => log.scrollBy(0, by), pixels);
    expect(await numbered(page, seq).count()).toBe(1);
  }).toPass({ intervals: [30], timeout: 30_000 });
  const shown = (await bubbles(page).allTextContents()).map((text) => Number(text.match(/#(\d+)/)[1]));
  expect(shown.length).toBeLessThan(60);
  expect(shown).toEqual(shown.map((_, index) => shown[0] + index));
}

test('a thread of 100,000 messages pages both ways from a search hit, and keeps the page small', async ({
  page,
  benPage,
  server,
  ben,
  chat,
}) => {
  seedChat(server, chat, ben, { total: TOTAL });
  await page.goto(`/messages/${ben.id}`);
  await expect(numbered(page, TOTAL)).toBeInViewport();
  await scrollTo(page, TOTAL - 200, -500);
  await post(benPage, chat, 'Fresh');
  await expect(page.getByRole('main').getByRole('img', { name: '1 unread message' })).toHaveCount(2);
  await expect(numbered(page, TOTAL - 200)).toBeAttached();

  await page.getByLabel('Search your chats').fill('CAFE #50000.');
  await page.getByRole('list', { name: 'Messages found' }).getByRole('link').click();
  await expect(numbered(page, 50_000)).toBeInViewport();
  await scrollTo(page, 50_200, 500);
  await button(page, 'Jump to latest').click();
  await expect(bubble(page, 'Fresh')).toBeInViewport();
  await post(benPage, chat, 'Followed');
  await expect(bubble(page, 'Followed')).toBeInViewport();
});

test('a thread opens at the first unread message, and writing goes to the end', async ({ page, server, ben, chat }) => {
  seedChat(server, chat, ben, { total: TOTAL, unread: 500 });
  await call(page, 'POST', '/api/notifications/read', {});
  await page.goto(`/messages/${ben.id}`);
  await expect(page.getByRole('log').getByText('500 unread messages')).toBeInViewport();
  await expect(numbered(page, TOTAL - 499)).toBeInViewport();
  await write(page, 'Caught up');
  await expect(bubble(page, 'Caught up')).toBeInViewport();
  await expect(page.getByRole('img', { name: /unread/ })).toHaveCount(0);
});
