import { expect } from '@playwright/test';
import { checkAccessibility } from './support/accessibility.ts';
import { test as base, befriend, call, join, PASSWORD } from './support/fixtures.ts';
import { parisTime, setBusy } from './support/polls.ts';
import { button, card, chooseAbout, link, openRow, setTo, submitCredentials, toast } from './support/steps.ts';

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
  await ask();
  await button(card(page, 'Requests you sent'), 'Cancel request').click();
  await expect(button(page, 'Add')).toBeVisible();
  await ask();
  await zoePage.goto('/friends');
  await Promise.all([zoePage.waitForResponse('**/api/friend-requests/*'), chooseAbout(zoePage, 'Ana', 'Decline')]);
  await expect(card(zoePage, 'Friend requests')).toBeHidden();
  expect(await call(page, 'GET', '/api/friends')).toEqual([]);
  await call(zoePage, 'POST', '/api/friend-requests', { userId: (await call(page, 'GET', '/api/auth/user')).id });
  await page.reload();
  await button(page, 'Accept').click();
  await expect(card(page, 'Your friends')).toContainText('Zoé');
});

test('a friend is labelled, shown less, and removed after a confirmation', async ({ page, zoe, zoePage }) => {
  await befriend(page, zoePage);
  await page.goto(`/friend/${zoe.id}`);
  await openRow(page, 'What Zoé sees');
  await setTo(page.getByRole('radio', { name: 'Slots only' }), true);
  await button(page, 'Close').click();
  await openRow(page, 'Label');
  await setTo(page.getByRole('radio', { name: 'Custom' }), true);
  await page.getByLabel('Your label').fill('Choir');
  await button(page, 'Save').click();
  await expect(toast(page)).toContainText('Label saved');
  expect(await call(page, 'GET', '/api/friends')).toMatchObject([{ sharing: 'slots', customLabel: 'Choir' }]);

  await chooseAbout(page, 'Zoé', 'Remove from my friends');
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

test('my link’s level is asked once for all who came by it, and can be changed for those to come', async ({
  page,
  zoePage,
  zoe: _,
  otherBrowser,
}) => {
  const { inviter, token } = Object.fromEntries(
    new URL((await call(page, 'GET', '/api/invite-link')).url).searchParams,
  );
  const comeByLink = async (one) => {
    await call(one, 'PUT', `/api/received-invites/${inviter}`, { token });
    await call(one, 'POST', `/api/received-invites/${inviter}/accept`);
  };
  const levels = async () => (await call(page, 'GET', '/api/friends')).map(({ sharing }) => sharing);
  const other = await otherBrowser();
  await join(other, 'Ben');
  for (const one of [zoePage, other]) await comeByLink(one);
  for (let count = 0; count < 5; count++) {
    await join(other, 'Stranger');
    await call(other, 'POST', '/api/friend-requests', { userId: inviter });
  }
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('/friends');
  const question = page.getByText('Ben and Zoé came by it');
  for (const shown of [question, button(page, 'Accept').last(), button(page, 'Show all 5')])
    await expect(shown).toBeInViewport({ ratio: 1 });
  await checkAccessibility(page);
  await setTo(page.getByRole('radio', { name: 'Exact' }), true);
  expect(await levels()).toEqual(['slots', 'slots']);
  await button(page, 'Confirm').click();
  await expect(toast(page)).toHaveText('Saved for your link');
  await expect(question).toBeHidden();
  expect(await levels()).toEqual(['exact', 'exact']);

  const sheet = await openRow(page, 'Invite friends');
  await setTo(sheet.getByRole('radio', { name: 'Nothing' }), true);
  await checkAccessibility(page);
  await expect.poll(() => call(page, 'GET', '/api/invite-link')).toMatchObject({ sharing: 'nothing' });
  await join(other, 'Dev');
  await comeByLink(other);
  expect(await levels()).toEqual(['exact', 'nothing', 'exact']);
});

test('a friend’s page names a time that suits us both, but never an unknown one', async ({ page, zoe, zoePage }) => {
  await befriend(page, zoePage);
  await setBusy(page, []);
  await page.goto(`/friend/${zoe.id}`);
  const cells = page.getByRole('row', { name: /^Zoé/ }).getByRole('cell');
  await expect(cells).toHaveText(Array(7).fill('Unknown'));
  await expect(page.getByText('You’re both free')).toBeHidden();

  await setBusy(zoePage, [{ start: parisTime(0, 0), end: parisTime(3, 0) }]);
  await page.reload();
  const day = new Date(parisTime(3, 12)).toLocaleDateString('en-GB', { weekday: 'long', timeZone: 'Europe/Paris' });
  await expect(page.getByText(`You’re both free on ${day} evening.`)).toBeVisible();
  await cells.nth(3).click();
  await expect(page).toHaveURL(`/friend-calendar/${zoe.id}?date=${parisTime(3, 12).slice(0, 10)}`);
});
