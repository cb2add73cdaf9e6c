import { expect } from '@playwright/test';
import { phonePhoto } from '#test/harness/images.ts';
import { composer, expectTexts, post, sign, storedTexts, tapSocket, test, write } from './support/chat.ts';
import { call, PASSWORD } from './support/fixtures.ts';
import { button, freezeClock, link, submitCredentials } from './support/steps.ts';

const SENDS = '**/api/conversations/*/messages';
const loseSends = (route) => (route.request().method() === 'POST' ? route.abort() : route.continue());
const photoFile = async () => ({ name: 'photo.jpg', mimeType: 'image/jpeg', buffer: await phonePhoto() });

test.use({ serviceWorkers: 'block' });

test('what is written through a long outage survives a reload and goes once, in order', async ({
  page,
  benPage,
  ana,
  ben,
  chat,
}) => {
  const tap = await tapSocket(page);
  await page.clock.install();
  await page.goto(`/messages/${ben.id}`);
  await benPage.goto(`/messages/${ana.id}`);
  await expect(page.getByText('Online', { exact: true })).toBeVisible();
  await freezeClock(page);
  await page.route(SENDS, loseSends);
  await tap.cut();

  const status = page.getByText('Connecting…');
  for (const seconds of [1, 2, 4, 8, 16]) {
    await expect(status).toBeVisible();
    const before = tap.attempts;
    await page.clock.runFor(seconds * 1000 - 1);
    expect(tap.attempts).toBe(before);
    await page.clock.runFor(1);
    await expect.poll(() => tap.attempts).toBe(before + 1);
  }
  await expect(button(page, 'Reconnect')).toBeVisible();
  await page.clock.runFor(29_999);
  expect(tap.attempts).toBe(6);
  await page.clock.runFor(30_001);
  await expect.poll(() => tap.attempts).toBeGreaterThan(6);
  await expect(button(page, 'Reconnect')).toBeVisible();

  await page.clock.resume();
  await write(page, 'One');
  await write(page, 'Two');
  await expect(sign(page, 'Sending')).toHaveCount(2);
  await page.reload();
  await expect(sign(page, 'Sending')).toHaveCount(2);
  await post(benPage, chat, 'Meanwhile');

  tap.isCut = false;
  await page.unroute(SENDS);
  for (const reader of [page, benPage]) await expectTexts(reader, ['Meanwhile', 'One', 'Two']);
  await expect(sign(page, 'Read')).toHaveCount(2);
  expect(await storedTexts(page, chat)).toEqual(['Meanwhile', 'One', 'Two']);
});

test('two tabs share one outbox, and a lost reply doubles nothing', async ({ page, context, ben, chat }) => {
  const tabs = [page, await context.newPage()];
  for (const tab of tabs) await tab.goto(`/messages/${ben.id}`);
  for (const tab of tabs) await expect(tab.getByText('No messages yet')).toBeVisible();
  await context.setOffline(true);
  const texts = ['One', 'Two', 'Three'];
  for (const [index, text] of texts.entries()) {
    await write(tabs[index % 2], text);
    for (const tab of tabs) await expect(sign(tab, 'Sending')).toHaveCount(index + 1);
  }
  let repliesToLose = 2;
  await context.route(SENDS, async (route) => {
    if (repliesToLose-- <= 0) return route.continue();
    await route.fetch();
    await route.abort();
  });
  await context.setOffline(false);
  for (const tab of tabs) {
    await expect(sign(tab, 'Sent')).toHaveCount(3);
    await expectTexts(tab, texts);
  }
  expect(await storedTexts(page, chat)).toEqual(texts);
});

test('a photo that is attached survives a reload, and the list shows it as a draft and then as waiting', async ({
  page,
  ben,
  chat,
}) => {
  await page.route(SENDS, loseSends);
  await post(page, chat, 'Look');
  await page.goto(`/messages/${ben.id}`);
  await page.locator('input[type=file]').setInputFiles(await photoFile());
  const row = page.getByRole('list', { name: 'Conversations' });
  await expect(row).toContainText('Draft: Photo');
  // Another tab has it only once it is stored.
  const otherTab = await page.context().newPage();
  await otherTab.goto('/messages');
  await expect(otherTab.getByText('Draft: Photo')).toBeVisible();
  await otherTab.close();
  await page.reload();
  await expect(button(page, 'Remove the photo')).toBeVisible();
  await button(page, 'Send').click();
  await expect(sign(row, 'Not sent yet')).toBeVisible();
  await page.unroute(SENDS);
  await expect(sign(page, 'Photo from Ana')).toBeVisible();
  await page.reload();
  await expect(sign(page, 'Photo from Ana')).toBeVisible();
  await expect(button(page, 'Remove the photo')).toBeHidden();
});

test('signing out forgets drafts and what was waiting', async ({ page, ana, ben, chat }) => {
  await page.route(SENDS, loseSends);
  await page.goto(`/messages/${ben.id}`);
  await write(page, 'Waiting');
  await composer(page).fill('A draft');
  await page.locator('input[type=file]').setInputFiles(await photoFile());
  await expect(button(page, 'Remove the photo')).toBeVisible();
  await page.getByRole('link', { name: 'Profile' }).click();
  await button(page, 'Sign out').click();
  await button(page, 'Sign out anyway').click();
  await expect(link(page, 'Get started').first()).toBeVisible();
  await page.unroute(SENDS);
  await page.goto(`/login?redirect_after=/messages/${ben.id}`);
  await submitCredentials(page, 'Sign in', ana.email, PASSWORD);
  await expect(composer(page)).toHaveValue('');
  await expect(button(page, 'Remove the photo')).toBeHidden();
  await write(page, 'Back');
  await expect.poll(() => storedTexts(page, chat)).toEqual(['Back']);
});

test('a session that ends elsewhere leads to the sign-in page', async ({ page, ana: _ }) => {
  const tap = await tapSocket(page);
  await page.goto('/messages');
  await tap.hasReceived('auth_success');
  await call(page, 'POST', '/api/auth/logout');
  await expect(page).toHaveURL(/\/login/);
});

test('a send that is never answered is tried again, and holds up nothing', async ({ page, ben, chat }) => {
  await page.clock.install();
  await page.goto(`/messages/${ben.id}`);
  await expect(composer(page)).toBeVisible();
  let hasHung = false;
  await page.route(SENDS, (route) => {
    if (hasHung || route.request().method() !== 'POST') return route.continue();
    hasHung = true;
  });
  await write(page, 'One');
  await write(page, 'Two');
  await expect.poll(() => hasHung).toBe(true);
  await page.clock.runFor(20_000);
  await expect.poll(() => storedTexts(page, chat)).toEqual(['One', 'Two']);
});
