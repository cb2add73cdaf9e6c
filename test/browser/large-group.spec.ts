import { expect } from '@playwright/test';
import { MAX_GROUP_NAME_LENGTH, MAX_NAME_LENGTH } from '#contract/limits.ts';
import { test } from './support/admin.ts';
import { bubble, tapSocket, write } from './support/chat.ts';
import { addCrowd } from './support/crowd.ts';
import { call } from './support/fixtures.ts';
import { button } from './support/steps.ts';

const LONGEST_NAME = 'W'.repeat(MAX_NAME_LENGTH);
const NAMES = [[LONGEST_NAME, LONGEST_NAME], ...Array.from({ length: 297 }, (_, index) => ['Sam', `Number${index}`])];

test.use({ viewport: { width: 320, height: 640 } });

const expectNoOverflow = async (scope) =>
  expect(await scope.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);

test('a group of 300 with the longest names stays readable on the smallest phone', async ({
  page,
  ben,
  chat: _,
  ownServer,
}) => {
  const crowd = await addCrowd(ownServer, page, ben, NAMES);
  const tap = await tapSocket(page);
  await page.goto('/messages');
  await button(page, 'New chat').first().click();
  await expectNoOverflow(page.getByRole('dialog'));
  await button(page, 'New group').click();
  await page.getByLabel('Group name').fill('W'.repeat(MAX_GROUP_NAME_LENGTH));
  await button(page, 'Choose all 299').click();
  await expectNoOverflow(page.getByRole('dialog'));
  await button(page, 'Create group').click();
  await expect(page.getByText('300 members')).toBeVisible();
  await write(page, 'Welcome');

  const [{ id: conversationId }] = await call(page, 'GET', '/api/groups');
  const chat = `/api/conversations/${conversationId}`;
  const few = crowd.slice(1, 11);
  await expect(bubble(page, 'Welcome').getByRole('img', { name: 'Sent' })).toBeVisible();
  for (const member of few) await member.must.put(`${chat}/messages/1/reaction`, { emoji: '👍' });
  await expect(button(page, '👍 10, Sam, Sam, Sam and 7 others')).toBeVisible();
  await few[0].must.post(`${chat}/messages`, { clientId: 'hello', content: 'Hello' });
  await expect(bubble(page, 'Hello')).toContainText('Sam Number0');

  for (const member of few) await member.must.post('/api/receipts', { receipts: [{ conversationId, read: 1 }] });
  await button(bubble(page, 'Welcome'), 'Message actions').click();
  await expect(page.getByRole('menu')).toContainText('Read by 10 of 299');
  await page.keyboard.press('Escape');
  for (const user of few) tap.add('user_typing', { conversationId, userId: user.id, user, isTyping: true });
  await expect(page.getByText('10 people are typing…').last()).toBeVisible();

  await button(page, 'Group details').click();
  const members = page.getByRole('list', { name: 'Members' }).getByRole('listitem');
  await expect(members).toHaveCount(12);
  await page.getByLabel('Search these 300 people').fill('www');
  await expect(members).toHaveCount(1);
  await expectNoOverflow(page.getByRole('dialog'));
  await button(members, /^More about/).click();
  await page.getByRole('menuitem', { name: /^Remove (?!as)/ }).click();
  await expectNoOverflow(page.getByRole('alertdialog'));
  await button(page, 'Remove').click();
  await expect(page.getByRole('dialog')).toContainText('299 members');
  await button(page, 'Add friends').click();
  await page.getByRole('checkbox').click();
  await button(page, 'Add to the group').click();
  await expect(page.getByRole('dialog')).toHaveText([/300 members/]);
  await button(page, 'Close').click();
  await expect(page.getByRole('log')).toContainText(`You removed ${LONGEST_NAME}`);
  await expectNoOverflow(page.getByRole('log'));
});
