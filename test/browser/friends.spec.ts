import { expect } from '@playwright/test';
import { test as base, befriend, call, join, PASSWORD } from './support/fixtures.ts';
import { button, card, link, setTo, submitCredentials, toast } from './support/steps.ts';

const test = base.extend({
  zoePage: async ({ otherBrowser }, use) => use(await otherBrowser()),
  zoe: async ({ zoePage }, use) => use(await join(zoePage, 'Zoé')),
});

test.beforeEach(({ page }) => join(page));

test('someone found without accents is asked, and the request is cancelled, declined, then accepted', async ({
  page,
  zoe,
  zoePage,
}) => {
  const ask = async () => {
    await page.goto('/friends');
    await page.getByLabel('Find someone').fill(`ZOE ${zoe.lastName}`);
    await button(page, 'Add').click();
    await expect(card(page, 'Requests you sent')).toContainText('Zoé');
  };
  const answer = async (choice) => {
    await zoePage.goto('/friends');
    await Promise.all([zoePage.waitForResponse('**/api/friend-requests/*'), button(zoePage, choice).click()]);
  };
  await ask();
  await button(card(page, 'Requests you sent'), 'Cancel request').click();
  await expect(button(page, 'Add')).toBeVisible();
  await ask();
  await answer('Decline');
  await expect(card(zoePage, 'Waiting for you')).toBeHidden();
  expect(await call(page, 'GET', '/api/friends')).toEqual([]);
  await call(zoePage, 'POST', '/api/friend-requests', { userId: (await call(page, 'GET', '/api/auth/user')).id });
  await page.reload();
  await button(page, 'Accept').click();
  await expect(card(page, 'Your friends')).toContainText('Zoé');
});

test('a friend is labelled, shown less, and removed after a confirmation', async ({ page, zoe, zoePage }) => {
  await befriend(page, zoePage);
  await page.goto(`/friend/${zoe.id}`);
  await setTo(page.getByRole('radio', { name: 'Slots only' }), true);
  await setTo(page.getByRole('radio', { name: 'Custom' }), true);
  await page.getByLabel('Your label').fill('Choir');
  await button(page, 'Save').click();
  await expect(toast(page)).toContainText('Label saved');
  expect(await call(page, 'GET', '/api/friends')).toMatchObject([{ sharing: 'slots', customLabel: 'Choir' }]);

  await button(page, 'Remove from my friends').click();
  await button(page.getByRole('alertdialog'), 'Remove').click();
  await expect(toast(page)).toContainText('Zoé is no longer in your friends');
  await page.goto(`/friend-calendar/${zoe.id}`);
  await expect(page.getByText('Not authorized to access friend availability data')).toBeVisible();
});

test('an invited person who has an account signs in, and a link that was reset only sends a request', async ({
  page,
  zoe,
  zoePage,
}) => {
  await page.goto('/friends');
  const oldLink = await page.getByLabel('Your invite link').inputValue();
  await button(page, 'Reset link').click();
  await button(page.getByRole('alertdialog'), 'Reset link').click();
  await expect(page.getByLabel('Your invite link')).not.toHaveValue(oldLink);

  await zoePage.context().clearCookies();
  await zoePage.goto(oldLink);
  await link(zoePage, 'Get started').first().click();
  await link(zoePage, 'I already have an account').click();
  await submitCredentials(zoePage, 'Sign in', zoe.email, PASSWORD);
  await button(zoePage, 'Add').click();
  await expect(toast(zoePage)).toContainText('Request sent to Ana');
  await expect(zoePage).toHaveURL('/');
});
