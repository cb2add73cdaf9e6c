import { expect } from '@playwright/test';
import { bubble, choose, composer, post, sign, test } from './support/chat.ts';
import { deliverPush, shownNotifications, storedCopies, waitForWorker } from './support/device.ts';
import { call, unique } from './support/fixtures.ts';
import { host } from './support/plans.ts';
import { button, link, toast } from './support/steps.ts';

const PHONE = { width: 320, height: 640 };

const bar = (page) => page.getByRole('region', { name: 'Plans, polls and pins' });
const sought = (page) => page.getByRole('log').locator('[aria-current]');
const chats = (page) => page.getByRole('list', { name: 'Conversations' });
const startGroup = (page, name, { id }) => call(page, 'POST', '/api/groups', { name, memberIds: [id] });
const pin = (page, { id }, seq) =>
  call(page, 'PUT', `/api/conversations/${id}/messages/${seq}/pin`, { isPinned: true });

async function postMany(page, chat, length, textOf) {
  for (let number = 1; number <= length; number++) await post(page, chat, textOf(number));
}

test('a search of one chat pages on, steps from hit to hit, and Back returns to the hits', async ({
  page,
  ben,
  chat,
}) => {
  await page.setViewportSize(PHONE);
  await post(page, await startGroup(page, 'Others', ben), 'Another café');
  await postMany(page, chat, 52, (number) => `${'Well, '.repeat(20)}the Café #${number}.`);
  await page.goto(`/messages/${ben.id}`);
  await button(page, 'Chat options').click();
  await page.getByRole('menuitem', { name: 'Search this chat' }).click();
  await expect(page.getByLabel('Words to find')).toBeFocused();
  await page.keyboard.type('cafe');
  const hits = page.getByRole('list', { name: 'Messages found' }).getByRole('button');
  await expect(page.getByRole('dialog')).toContainText('More than 50 messages found');
  await expect(hits.first().getByRole('mark')).toHaveText('Café');
  await expect(hits.first().getByRole('mark')).toBeInViewport({ ratio: 1 });

  await hits.last().click();
  await expect(sought(page)).toContainText('#3.');
  await expect(page.getByRole('search')).toContainText('50 of 50+');
  await button(page, 'Older match').click();
  await expect(page.getByRole('search')).toContainText('51 of 52');
  await expect(sought(page)).toContainText('#2.');
  await expect(sought(page)).toBeInViewport();
  await button(page, 'Newer match').click();
  await expect(sought(page)).toContainText('#3.');

  await page.goBack();
  await expect(hits).toHaveCount(52);
  await expect(hits.nth(49)).toBeFocused();
  await page.goBack();
  await expect(button(page, 'Chat options')).toBeFocused();

  await link(page, 'Back to conversations').click();
  await page.getByLabel('Search your chats').fill('café');
  await button(page, 'Show older matches').click();
  await expect(page.getByRole('main')).toContainText('53 messages found');
  await page.getByRole('link', { name: /Another café/ }).click();
  await expect(sought(page)).toContainText('Another café');
  await page.goBack();
  await expect(page.getByRole('link', { name: /Another café/ })).toBeInViewport();
});

test('a pin made offline reaches everyone, moves no reader, and shares one row with the plan and the poll', async ({
  page,
  context,
  benPage,
  ben,
  chat: _,
}) => {
  const group = await startGroup(page, 'Climbers', ben);
  await postMany(page, group, 40, (number) => `Note ${number}.`);
  for (const one of [page, benPage]) {
    await one.setViewportSize(PHONE);
    await one.goto(`/messages/group/${group.id}?at=20`);
    await expect(sought(one)).toBeInViewport();
  }
  await expect(button(benPage, 'Jump to latest')).toBeVisible();
  const place = await sought(benPage).boundingBox();
  await context.setOffline(true);
  await expect(page.getByText('You’re offline')).toBeVisible();
  await expect(page.getByText('Connecting…')).toBeVisible();
  await choose(page, bubble(page, 'Note 20.'), 'Pin');
  await expect(bar(page)).toContainText('Note 20.');
  await expect(sign(bubble(page, 'Note 20.'), 'Pinned')).toBeVisible();
  await context.setOffline(false);
  await expect(bar(benPage)).toContainText('Note 20.');
  await expect.poll(async () => (await sought(benPage).boundingBox()).y).toBe(place.y);

  const startDate = new Date(Date.now() + 3 * 86_400_000).toISOString().slice(0, 10);
  const plan = {
    title: 'Bouldering',
    startDate,
    endDate: startDate,
    startTime: '19:00',
    endTime: '21:00',
    inviteeIds: [ben.id],
  };
  const { id: planId } = await call(page, 'POST', '/api/events', { ...plan, conversationId: group.id });
  const question = { text: 'Where shall we eat?', choices: ['Pizza', 'Pho'] };
  await call(page, 'POST', `/api/conversations/${group.id}/messages`, { clientId: unique('poll'), question });
  await expect(bar(benPage).getByRole('link', { name: /Bouldering/ })).toHaveAttribute('href', `/events/${planId}`);
  await bar(benPage)
    .getByRole('button', { name: /Where shall we eat/ })
    .click();
  await expect(sought(benPage)).toContainText('Pho');
  expect((await bar(benPage).boundingBox()).height).toBeLessThan(48);
  await benPage.getByRole('log').getByRole('button', { name: 'Ana pinned a message Note 20.' }).click();
  await expect(sought(benPage)).toContainText('Note 20.');

  for (let seq = 1; seq <= 9; seq++) await pin(page, group, seq);
  await choose(benPage, bubble(benPage, 'Note 21.'), 'Pin');
  await expect(toast(benPage)).toContainText('You can pin up to 10 messages');
  await button(benPage, 'Show all (12)').click();
  await button(benPage.getByRole('listitem').filter({ hasText: 'Note 9.' }), 'Unpin').click();
  await expect(bar(page)).toContainText('Note 8.');
  await call(benPage, 'PUT', `/api/blocks/${group.creatorId}`);
  await expect(benPage.getByRole('dialog').getByText('Message from someone you blocked')).toHaveCount(9);
  await expect(benPage.getByRole('dialog')).not.toContainText('Note');
});

test('a newcomer’s bar leads to the group’s plan', async ({ page, benPage, ben: _, ana: __ }) => {
  const group = await call(page, 'POST', '/api/groups', { name: 'Climbers', withLink: true });
  await host(page, { conversationId: group.id });
  await call(benPage, 'POST', `/api/join/${group.link.token}`);
  const question = { text: 'Where shall we eat?', choices: ['Pizza', 'Pho'] };
  await call(page, 'POST', `/api/conversations/${group.id}/messages`, { clientId: unique('poll'), question });
  await benPage.goto(`/messages/group/${group.id}`);
  await button(bar(benPage), 'You can join Dinner').click();
  await expect(button(benPage, 'Join')).toBeInViewport();
  await expect(bar(benPage)).toContainText('Where shall we eat?');
});

test('a first draft is listed, a group that has gone is forgotten, and a deleted friend’s chat stays readable', async ({
  page,
  benPage,
  ana,
  ben,
  chat,
}) => {
  await page.goto(`/messages/${ben.id}`);
  await composer(page).fill('Long time no see');
  await expect(chats(page)).toContainText('Draft: Long time no see');
  await composer(page).press('Enter');

  const [deleted, left] = [await startGroup(benPage, 'Deleted', ana), await startGroup(benPage, 'Left', ana)];
  for (const group of [deleted, left]) {
    await post(benPage, group, `Said in ${group.name}`);
    await chats(page)
      .getByRole('link', { name: `Said in ${group.name}` })
      .click();
    await expect(bubble(page, `Said in ${group.name}`)).toBeVisible();
  }
  await chats(page).getByRole('link', { name: 'Long time no see' }).click();
  await expect.poll(() => storedCopies(page)).toContain('Said in Left');
  const refused = [deleted, left].map(({ id }) =>
    page.waitForResponse((reply) => reply.url().includes(`${id}/changes`) && reply.status() === 404),
  );
  await call(benPage, 'DELETE', `/api/groups/${deleted.id}`);
  await call(page, 'DELETE', `/api/groups/${left.id}/members/${ana.id}`);
  await Promise.all(refused);
  await expect.poll(() => storedCopies(page)).not.toContain('Said in');
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));

  await call(benPage, 'DELETE', '/api/account', { confirmation: 'DELETE' });
  await expect(page).toHaveURL(`/messages/chat/${chat.id}`);
  await expect(page.getByRole('main')).toContainText('This account was deleted');
  await expect(page.getByRole('heading', { name: 'Deleted account' })).toBeVisible();
  await expect(bubble(page, 'Long time no see')).toBeVisible();
  expect(asked.filter((url) => url.includes(deleted.id) || url.includes(left.id))).toEqual([]);
  await page.goto(`/messages/${ben.id}`);
  await expect(page.getByRole('main')).toContainText('your chat is now listed as “Deleted account”');
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('notifications go once their chat is read, here or elsewhere, and the bar opens offline', async ({
    page,
    context,
    benPage,
    ana,
    ben,
    chat,
  }) => {
    await context.grantPermissions(['notifications']);
    const group = await startGroup(benPage, 'Climbers', ana);
    await post(benPage, chat, 'Tonight?');
    await page.goto('/messages');
    await waitForWorker(page);
    const titles = () => expect.poll(async () => (await shownNotifications(page)).map(({ title }) => title).sort());
    const push = (title, tag, path) => deliverPush(page, JSON.stringify({ title, tag, path, badge: 1 }));
    const read = ({ id }, seq) =>
      call(page, 'POST', '/api/receipts', { receipts: [{ conversationId: id, read: seq }] });
    await push('Added', `group_joined:${group.id}`, `/messages/group/${group.id}`);
    await push('Ben', chat.id, `/messages/${ben.id}`);
    await titles().toEqual(['Added', 'Ben']);

    await chats(page).getByRole('link', { name: 'Climbers' }).click();
    await titles().toEqual(['Ben']);
    const { notifications } = await call(page, 'GET', '/api/notifications');
    expect(notifications.filter(({ kind }) => kind === 'group_joined')).toMatchObject([{ isRead: true }]);
    await read(chat, 1);
    await titles().toEqual([]);

    // With the app closed, only the next push can clear an earlier one.
    await page.goto('/manifest.webmanifest');
    await post(benPage, chat, 'Well?');
    await push('Ben', chat.id, `/messages/${ben.id}`);
    await titles().toEqual(['Ben']);
    await read(chat, 2);
    await post(benPage, group, 'Door code 4521');
    await push('Climbers', group.id, `/messages/group/${group.id}`);
    await titles().toEqual(['Climbers']);

    await pin(benPage, group, 1);
    const question = { text: 'Where shall we eat?', choices: ['Pizza', 'Pho'] };
    await call(benPage, 'POST', `/api/conversations/${group.id}/messages`, { clientId: unique('poll'), question });
    await page.goto(`/messages/group/${group.id}`);
    await expect.poll(() => storedCopies(page)).toContain('"hasVoted"');
    await context.setOffline(true);
    await page.reload();
    await expect(bar(page)).toContainText(/Where shall we eat.*Door code 4521/);
  });
});

test('a hit on a poll, and a copy of it, leave out the choice of someone whom I have blocked', async ({
  page,
  context,
  benPage,
  ben,
  chat: _,
}) => {
  const { id } = await startGroup(page, 'Diners', ben);
  const messages = `/api/conversations/${id}/messages`;
  const question = { text: 'Where?', choices: ['Pizza', 'Sushi'] };
  const { seq } = await call(page, 'POST', messages, { clientId: unique('poll'), content: '', question });
  await call(benPage, 'PUT', `${messages}/${seq}/question/vote`, { choice: 'Tacos', isPicked: true, isNew: true });
  await call(page, 'PUT', `/api/blocks/${ben.id}`);
  await page.goto('/messages');
  await page.getByLabel('Search your chats').fill('sushi');
  const hit = page.getByRole('list', { name: 'Messages found' }).getByRole('link');
  await expect(hit).toContainText('Sushi');
  await expect(hit).not.toContainText('Tacos');

  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await hit.click();
  await choose(page, bubble(page, 'Where?'), 'Copy');
  await expect(toast(page)).toContainText('Message copied');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('📊 Where?\n• Pizza\n• Sushi');
});

test('a message can be tapped while the list is still moving', async ({ page, ben, chat }) => {
  await postMany(page, chat, 40, (number) => `Note ${number}.`);
  await page.goto(`/messages/${ben.id}?at=20`);
  await expect(sought(page)).toBeInViewport();
  const framesOutOfReach = await sought(page).evaluate(async (message) => {
    let count = 0;
    for (let frame = 0; frame < 10; frame++) {
      message.closest('[role=log]').scrollBy(0, 3);
      await new Promise(requestAnimationFrame);
      const { x, y, width, height } = message.getBoundingClientRect();
      if (!message.contains(document.elementFromPoint(x + width / 2, y + height / 2))) count++;
    }
    return count;
  });
  expect(framesOutOfReach).toBe(0);
});
