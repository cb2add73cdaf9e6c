import { expect } from '@playwright/test';
import { grantAdmin } from './support/admin.ts';
import { bubble, choose, post, test } from './support/chat.ts';
import { befriend, call, join, unique } from './support/fixtures.ts';
import { button, card, chooseAbout, goToTab, link, setTo, toast } from './support/steps.ts';

const chooseFor = (page, { firstName, lastName }, action) => chooseAbout(page, `${firstName} ${lastName}`, action);

const confirmBlock = (page) => button(page.getByRole('alertdialog'), 'Block').click();

test('blocking a friend asks first and ends the friendship, and can be undone', async ({
  page,
  benPage,
  ben,
  chat: _,
}) => {
  await page.goto(`/friend/${ben.id}`);
  await chooseFor(page, ben, 'Block');
  await expect(page.getByRole('alertdialog')).toContainText('They won’t be told');
  await confirmBlock(page);
  await expect(toast(page)).toHaveText('You blocked Ben');
  await expect(card(page, 'Invite friends')).toBeVisible();
  await expect(card(page, 'Your friends')).toBeHidden();
  expect(await call(benPage, 'GET', '/api/friends')).toEqual([]);

  await page.goto('/privacy');
  await button(card(page, 'Blocked people'), 'Unblock').click();
  await expect(toast(page)).toHaveText('You unblocked Ben');
  expect(await call(page, 'GET', '/api/blocks')).toEqual([]);
});

test('a stranger is reported from a search, and blocked from their request', async ({ page, benPage, ana, ben }) => {
  await page.goto('/friends');
  await page.getByLabel('Find someone').fill(ben.username);
  await chooseFor(page, ben, 'Report');
  await page.getByLabel('Details').fill('x'.repeat(4001));
  await button(page, 'Send report').click();
  await expect(page.getByLabel('Details')).toHaveAccessibleDescription(/4,?000/);
  await page.getByLabel('Details').fill('Not who they say');
  await button(page, 'Send report').click();
  await expect(toast(page)).toHaveText('Report sent to the admins');
  await expect(page.getByRole('button', { name: 'More about Ben' })).toBeFocused();

  await call(benPage, 'POST', '/api/friend-requests', { userId: ana.id });
  await page.goto('/friends');
  await chooseFor(page, ben, 'Block');
  await confirmBlock(page);
  await expect(toast(page)).toHaveText('You blocked Ben');
  await expect(card(page, 'Friend requests')).toBeHidden();
});

test.describe('in a group with a stranger', () => {
  const inGroup = test.extend({
    group: async ({ otherBrowser, benPage, ana, chat: _ }, use) => {
      const cleoPage = await otherBrowser();
      const cleo = await join(cleoPage, 'Cleo');
      await befriend(benPage, cleoPage);
      const { id } = await call(benPage, 'POST', '/api/groups', { name: 'Picnic', memberIds: [ana.id, cleo.id] });
      await use({ id, cleo, cleoPage });
    },
  });

  inGroup('I choose what they see, check it, and ask them to be friends', async ({ page, group }) => {
    await page.goto(`/messages/group/${group.id}`);
    await button(page, 'Group details').click();
    await chooseFor(page, group.cleo, 'View as Cleo');
    await expect(page.getByText('Cleo can’t see your calendar')).toBeVisible();

    await page.goBack();
    await button(page, 'Group details').click();
    await setTo(page.getByRole('radio', { name: 'Slots' }), true);
    await chooseFor(page, group.cleo, 'Add as a friend');
    await expect.poll(async () => (await call(group.cleoPage, 'GET', '/api/friend-requests')).incoming).toHaveLength(1);
    await chooseFor(page, group.cleo, 'View as Cleo');
    await expect(page.getByText('one word for each morning')).toBeVisible();
    await link(page, 'Privacy settings').click();
    await expect(card(page, 'What each group sees').getByRole('radio', { name: 'Slots' })).toBeChecked();
  });

  inGroup('once blocked, their messages are folded everywhere and never toast', async ({ page, benPage, group }) => {
    const { seq } = await post(group.cleoPage, group, 'Rude words');
    await call(benPage, 'POST', `/api/conversations/${group.id}/messages`, {
      clientId: 'answer',
      content: 'Calm down',
      replyTo: seq,
    });
    await page.goto(`/messages/group/${group.id}`);
    await button(page, 'Group details').click();
    await chooseFor(page, group.cleo, 'Block');
    await confirmBlock(page);
    await button(page.getByRole('dialog'), 'Close').click();
    await expect(bubble(page, 'Calm down')).toContainText('Message from someone you blocked');
    await expect(page.getByText('Rude words')).toHaveCount(0);
    await page.getByRole('button', { name: /blocked Show$/ }).click();
    await expect(page.getByText('Rude words')).toHaveCount(1);

    await goToTab(page, 'Messages');
    await post(benPage, group, 'Anyway');
    await expect(toast(page)).toContainText('Anyway');
    await post(group.cleoPage, group, 'More rudeness');
    await expect(page.getByRole('link', { name: /^Picnic/ })).toContainText('Message from someone you blocked');
    await expect(page.getByText('More rudeness')).toHaveCount(0);
  });

  inGroup('a reported message, and no other, reaches the admins', async ({ page, benPage, ben, group, server }) => {
    const spam = unique('Buy now ');
    await post(group.cleoPage, group, 'Something private');
    await post(group.cleoPage, group, spam);
    await page.goto(`/messages/group/${group.id}`);
    await choose(page, bubble(page, spam), 'Report');
    await expect(page.getByRole('dialog')).toContainText('this one message, and no other');
    await setTo(page.getByRole('radio', { name: 'Harassment' }), true);
    await button(page, 'Send report').click();
    await expect(toast(page)).toHaveText('Report sent to the admins');

    await grantAdmin(server, ben);
    await benPage.goto('/admin/reports');
    const report = benPage.getByRole('listitem').filter({ hasText: spam });
    await expect(report).toContainText('Harassment');
    await expect(benPage.getByText('Something private')).toHaveCount(0);
    await button(report, 'Close report').click();
    await expect(report).toBeHidden();
    await setTo(benPage.getByRole('radio', { name: 'Closed' }), true);
    await link(report, 'Manage the account').click();
    await expect(card(benPage, 'Users').getByRole('listitem')).toContainText([group.cleo.email]);
  });
});
