import { expect } from '@playwright/test';
import sharp from 'sharp';
import { bubble, bubbles, choose, composer, post, sign, storedTexts, tapSocket, test, write } from './support/chat.ts';
import { befriend, call, join } from './support/fixtures.ts';
import { button, card, goToTab, link, toast } from './support/steps.ts';

test('a message is sent, delivered, then read, with presence, a toast and unread counts', async ({
  page,
  benPage,
  ben,
  chat: _,
}) => {
  await page.goto(`/friend/${ben.id}`);
  await link(page, 'Message').click();
  const text = `${'a'.repeat(49)}👨‍👩‍👧 <b>and</b> https://example.org/x.`;
  await write(page, text);
  await expect(sign(page, 'Sent')).toBeVisible();
  await expect(bubbles(page)).toContainText(text);
  await expect(link(bubbles(page), 'https://example.org/x')).toHaveAttribute('rel', 'noopener noreferrer');

  await benPage.goto('/');
  await expect(card(benPage, 'To do')).toContainText('Unread: Ana');
  await expect(sign(benPage, '1 unread chat')).toBeVisible();
  await expect(sign(page, 'Delivered')).toBeVisible();
  await expect(page.getByText('Online', { exact: true })).toBeVisible();

  await write(page, text);
  await expect(toast(benPage)).toHaveText(`Ana${'a'.repeat(49)}👨‍👩‍👧…`);
  await toast(benPage).getByRole('link').click();
  await expect(benPage.getByRole('log')).toContainText('2 unread messages');
  await expect(sign(page, 'Read')).toHaveCount(2);
  await expect(sign(benPage, '1 unread chat')).toHaveCount(0);
  await benPage.close();
  await expect(sign(page, 'Online')).toHaveCount(0);
});

test('replies, reactions, edits, deletions and photos reach the other side', async ({
  page,
  benPage,
  ana,
  ben,
  chat: _,
}) => {
  await page.goto(`/messages/${ben.id}`);
  await benPage.goto(`/messages/${ana.id}`);
  await write(page, 'Lunch at noon?');
  await choose(benPage, bubbles(benPage), '👍');
  await expect(button(page, '👍 1, Ben')).toBeVisible();
  await choose(benPage, bubbles(benPage), 'Reply');
  await expect(composer(benPage)).toBeFocused();
  await write(benPage, 'Gladly');
  await expect(bubble(page, 'Gladly')).toContainText('Lunch at noon?');

  await choose(page, bubbles(page).first(), 'Edit');
  await expect(composer(page)).toHaveValue('Lunch at noon?');
  await write(page, 'Lunch at one?');
  await expect(bubbles(benPage)).toHaveText([/^Lunch at one\?edited/, /Lunch at one\?Gladly/]);
  await choose(page, bubbles(page).first(), 'Delete');
  await button(page, 'Delete').click();
  await expect(bubbles(benPage)).toHaveText([/^This message was deleted/, /This message was deletedGladly/]);

  const buffer = await sharp({ create: { width: 300, height: 200, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();
  await page.locator('[type=file]').setInputFiles({ name: 'view.png', mimeType: 'image/png', buffer });
  await expect(button(page, 'Remove the photo')).toBeVisible();
  await button(page, 'Send').click();
  await button(benPage, 'Photo from Ana').click();
  await expect(sign(benPage.getByRole('dialog'), 'Photo from Ana')).toHaveJSProperty('naturalWidth', 300);
});

test('a refusal is explained, and the text is never lost', async ({ page, benPage, ana, ben, chat }) => {
  await page.goto(`/messages/${ben.id}`);
  await write(page, '  ');
  await expect(composer(page)).toHaveAccessibleDescription('Write something first.');
  await write(page, 'x'.repeat(4001));
  await expect(composer(page)).toHaveAccessibleDescription(/4,001 characters, and the limit is 4,000/);
  await page.reload();
  await expect(composer(page)).toHaveValue('x'.repeat(4001));

  await page.locator('[type=file]').setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer: Buffer.from('no') });
  await expect(button(page, 'Remove the photo')).toBeVisible();
  await write(page, 'Look');
  await expect(bubble(page, 'Look').getByRole('alert')).toHaveText(/^Not sent: .*(photo|image|picture)/i);
  await composer(page).fill('Anyway');

  await call(benPage, 'DELETE', `/api/friends/${ana.id}`);
  await expect(page.getByText('You can’t write in this conversation any more.')).toBeVisible();
  await expect(page.getByText('Not sent: Anyway')).toBeVisible();
  await expect(bubble(page, 'Look')).toBeVisible();
  expect(await storedTexts(page, chat)).toEqual([]);
});

test('a group is created, renamed, joined late, left and deleted', async ({ page, benPage, otherBrowser, chat: _ }) => {
  const zoePage = await otherBrowser({ viewport: { width: 390, height: 800 } });
  await join(zoePage, 'Zoé');
  await befriend(page, zoePage);
  await page.goto('/messages');
  await expect(page.getByText('No conversations yet')).toBeVisible();
  await button(page, 'New chat').first().click();
  await button(page, 'New group').click();
  await button(page, 'Create group').click();
  await expect(page.getByRole('dialog')).toContainText('Give the group a name');
  await page.getByLabel('Group name').fill('Picnic');
  await page.getByRole('checkbox', { name: 'Ben' }).click();
  await button(page, 'Create group').click();
  await write(page, 'A surprise for Zoé');
  await benPage.goto(page.url());
  await choose(benPage, bubbles(benPage), 'Reply');

  await button(page, 'Group details').click();
  await page.getByLabel('Group name').fill('Brunch');
  await button(page, 'Rename').click();
  await button(page, 'Add friends').click();
  await page.getByRole('checkbox', { name: 'Zoé' }).click();
  await button(page, 'Add to the group').click();
  await expect(benPage.getByRole('log')).toContainText(/Ana renamed the group “Brunch”.*Ana added Zoé/);
  await write(benPage, 'Agreed');
  await zoePage.goto(page.url());
  await expect(bubbles(zoePage)).toHaveText([/This message is unavailableAgreed/]);

  await button(page, /^More about Zoé/).click();
  await page.getByRole('menuitem', { name: 'Remove Zoé' }).click();
  await button(page, 'Remove').click();
  await expect(zoePage.getByText('This conversation isn’t available')).toBeVisible();
  await button(benPage, 'Group details').click();
  await expect(button(benPage, 'Leave group')).toBeVisible();
  await expect(button(benPage, 'Delete group')).toHaveCount(0);
  await button(page, 'Leave group').click();
  await button(page.getByRole('alertdialog'), 'Leave group').click();
  await button(benPage, 'Delete group').click();
  await button(benPage.getByRole('alertdialog'), 'Delete group').click();
  await expect(benPage.getByText('No conversations yet')).toBeVisible();
});

test('a new name shows on the messages that are already on screen', async ({ page, benPage, ben, chat }) => {
  await post(benPage, chat, 'Hello');
  await page.goto(`/messages/${ben.id}`);
  await expect(bubbles(page)).toHaveAccessibleName('Ben');
  await call(benPage, 'PUT', '/api/profile', { firstName: 'Benoît', lastName: ben.lastName, username: ben.username });
  await expect(bubbles(page)).toHaveAccessibleName('Benoît');
});

test('a toast leaves the composer in reach', async ({ page, benPage, ben, chat }) => {
  const group = await call(page, 'POST', '/api/groups', { name: 'Hikers', memberIds: [ben.id] });
  const tap = await tapSocket(page);
  await page.goto(`/messages/group/${group.id}`);
  await tap.hasReceived('auth_success');
  const field = await composer(page).boundingBox();
  await post(benPage, chat, 'Meanwhile');
  const { y, height } = await toast(page).boundingBox();
  expect(y + height).toBeLessThan(field.y);
});

test('no toast is shown for an open or a muted conversation, or with messages switched off', async ({
  page,
  benPage,
  ben,
  chat,
}) => {
  const expectQuiet = async (text) => {
    await post(benPage, chat, text);
    await expect(page.getByRole('list', { name: 'Conversations' })).toContainText(text);
    expect(await toast(page).count()).toBe(0);
  };
  await page.goto(`/messages/${ben.id}`);
  await expect(composer(page)).toBeVisible();
  await expectQuiet('While open');
  await button(page, 'Chat options').click();
  await Promise.all([page.waitForResponse(`**/${chat.id}`), page.getByRole('menuitem', { name: 'Mute' }).click()]);
  await goToTab(page, 'Messages');
  await expectQuiet('While muted');
  await call(page, 'PUT', `/api/conversations/${chat.id}`, { isMuted: false });
  await call(page, 'PUT', '/api/notifications/preferences', { messages: false });
  await page.reload();
  await expectQuiet('While off');
});
