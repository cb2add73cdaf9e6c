import { expect } from '@playwright/test';
import { checkAccessibility } from './support/accessibility.ts';
import { test as withOwnServer } from './support/admin.ts';
import { bubbles, choose, composer, post, test } from './support/chat.ts';
import { addCrowd } from './support/crowd.ts';
import { waitForWorker } from './support/device.ts';
import { call } from './support/fixtures.ts';
import { button, recordRequests } from './support/steps.ts';

const search = (page) => page.getByRole('searchbox', { name: 'Search in English or French' });
const cell = (page, name) => page.getByRole('gridcell', { name, exact: true });

/** A change shows a moment before it is on disk, and a test can reload within that moment. */
const storedOutbox = (page) =>
  page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await result(indexedDB.open('bientot-unsent'));
    return JSON.stringify(await result(database.transaction('outbox').objectStore('outbox').getAll()));
  });

async function openPicker(page) {
  await button(bubbles(page), 'Message actions').click();
  await page.getByRole('menuitem', { name: 'More reactions' }).click();
}

test('the picker loads on use, searches both languages, and remembers tones and choices', async ({
  page,
  benPage,
  ben,
  chat,
}) => {
  await post(benPage, chat, 'Picnic?');
  const requests = recordRequests(page, '/assets/emoji-');
  const lists = () => requests.filter((path) => path.endsWith('.json'));
  await page.goto(`/messages/${ben.id}`);
  await expect(bubbles(page)).toHaveCount(1);
  expect(requests.filter((path) => /json$|dialog/.test(path))).toEqual([]);

  await openPicker(page);
  await button(page, 'Flags').click();
  await expect(cell(page, 'pirate flag')).toBeInViewport();
  await checkAccessibility(page);
  await search(page).fill('zzzz');
  await expect(page.getByText('No emoji matches “zzzz”.')).toBeVisible();
  await search(page).fill('coeur rouge');
  await search(page).press('Enter');
  await expect(button(page, '❤️ 1, You')).toBeVisible();

  await openPicker(page);
  await button(page, 'Skin tone').click();
  await page.getByRole('menuitemradio', { name: 'Medium', exact: true }).click();
  await search(page).fill('thumbs');
  await cell(page, 'thumbs down').click();
  await expect(button(page, /^\S+ 1, You$/)).toHaveText(['👎🏽 1']);

  await page.reload();
  await choose(page, bubbles(page), '👍🏽');
  await expect(button(page, '👍🏽 1, You')).toBeVisible();
  await composer(page).fill('I it');
  for (const _step of [1, 2, 3]) await composer(page).press('ArrowLeft');
  await button(page, 'Insert an emoji').click();
  await expect(page.getByRole('gridcell').first()).toHaveText('👎🏽');
  await expect(search(page)).toBeFocused();
  for (const key of ['ArrowDown', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(composer(page)).toBeFocused();
  await page.keyboard.type('!');
  await expect(composer(page)).toHaveValue('I❤️! it');
  expect(lists()).toHaveLength(1);
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a reaction made offline survives a reload, and arrives once', async ({
    page,
    context,
    benPage,
    ana,
    ben,
    chat,
  }) => {
    const { rev } = await post(benPage, chat, 'Picnic?');
    await benPage.goto(`/messages/${ana.id}`);
    await page.goto(`/messages/${ben.id}`);
    await waitForWorker(page);
    await expect(bubbles(page)).toHaveCount(1);

    await context.setOffline(true);
    await choose(page, bubbles(page), '😂');
    await openPicker(page);
    await expect(page.getByText('The full list couldn’t be loaded')).toBeVisible();
    await expect(cell(page, '🎉')).toBeVisible();
    await checkAccessibility(page);
    await search(page).fill('🦞');
    await cell(page, '🦞').click();
    await expect(button(page, '🦞 1, You')).toBeVisible();
    await expect.poll(() => storedOutbox(page)).toContain('🦞');
    await page.reload();
    await expect(button(page, '🦞 1, You')).toBeVisible();

    await context.setOffline(false);
    await expect(button(benPage, '🦞 1, Ana')).toBeVisible();
    await openPicker(page);
    await expect(cell(page, 'lobster')).toBeVisible();
    await context.setOffline(true);
    await page.reload();
    await openPicker(page);
    await search(page).fill('biere');
    await expect(cell(page, 'beer mug')).toBeVisible();
    const { messages } = await call(benPage, 'GET', `/api/conversations/${chat.id}/messages`);
    expect(messages).toMatchObject([{ rev: rev + 1, reactions: [{ emoji: '🦞', userIds: [ana.id] }] }]);
  });
});

withOwnServer(
  'the smallest phone shows who of 300 reacted, with those who left and without those I blocked',
  async ({ page, benPage, ben, chat, ownServer }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    const crowd = await addCrowd(
      ownServer,
      page,
      ben,
      Array.from({ length: 298 }, (_, index) => ['Sam', `Number${index}`]),
    );
    const [gone, blocked] = crowd;
    const group = await call(page, 'POST', '/api/groups', { name: 'Club', memberIds: crowd.map(({ id }) => id) });
    const { seq } = await post(page, group, 'Welcome');
    const path = `/api/conversations/${group.id}/messages/${seq}/reaction`;
    const first = ['👋', '😡', '🎉', '🎉', '🔥', '🍕'];
    for (const [index, member] of crowd.entries()) await member.must.put(path, { emoji: first[index] ?? '👍' });
    await gone.must.delete(`/api/groups/${group.id}/members/${gone.id}`);
    await call(page, 'PUT', `/api/blocks/${blocked.id}`);
    await page.goto(`/messages/group/${group.id}`);

    const people = page.getByRole('tabpanel').getByRole('listitem');
    await button(page, 'See all 297 reactions').click();
    await expect(people).toHaveCount(297);
    await expect(page.getByRole('tab')).toHaveText(['All 297', '👍 292', '🎉 2', '👋 1', '🔥 1', '🍕 1']);
    await checkAccessibility(page);
    await page.getByRole('tab', { name: '👋 1' }).click();
    await expect(people).toHaveText(['Sam Number0👋']);
    await page.getByRole('tab', { name: '🎉 2' }).click();
    await button(page, 'React with 🎉').click();
    await button(page, '🎉 3, Sam, Sam and You').click();
    await expect(people.first()).toHaveText('You🎉');
    await button(page, 'Remove mine').click();
    await expect(button(page, '🎉 2, Sam and Sam')).toBeVisible();

    await post(page, chat, 'Farewell');
    await call(benPage, 'PUT', `/api/conversations/${chat.id}/messages/1/reaction`, { emoji: '😢' });
    await call(page, 'DELETE', `/api/friends/${ben.id}`);
    await page.goto(`/messages/chat/${chat.id}`);
    await button(page, '😢 1, Ben').click();
    await expect(people).toHaveText([/^Ben /]);
    await expect(button(page, 'React with 😢')).toHaveCount(0);
  },
);
