import { expect } from '@playwright/test';
import { checkAccessibility } from './support/accessibility.ts';
import { bubble, tapSocket, test } from './support/chat.ts';
import { call } from './support/fixtures.ts';
import { nameField } from './support/guests.ts';
import { host } from './support/plans.ts';
import { button, link, toast } from './support/steps.ts';

const choice = (scope, name) => scope.getByRole('checkbox', { name, exact: true });
const field = (page, label) => page.getByRole('dialog').getByLabel(label, { exact: true });
const expectVotes = (scope, label) => expect(button(scope, label)).toBeVisible();

async function openForm(page) {
  await button(page, 'Add to the chat').click();
  await page.getByRole('dialog').getByRole('button', { name: /^Poll/ }).click();
}

async function addChoice(page, text) {
  await button(page, 'Add a choice').last().click();
  await field(page, 'Your choice').fill(text);
  await field(page, 'Your choice').press('Enter');
}

/** Makes the page's writes to a conversation fail, as with no network, until the function that this gives is called. */
async function loseWrites(page) {
  const path = '**/api/conversations/*/messages{,/**}';
  await page.route(path, (route) => (route.request().method() === 'GET' ? route.continue() : route.abort()));
  return async () => {
    await page.unroute(path);
    await page.evaluate(() => dispatchEvent(new Event('online')));
  };
}

test.use({ serviceWorkers: 'block' });

test('a poll is written, waits, is voted on and added to, and is closed', async ({
  page,
  benPage,
  ana,
  ben,
  chat: _,
}) => {
  const tap = await tapSocket(benPage);
  await page.goto(`/messages/${ben.id}`);
  await benPage.goto(`/messages/${ana.id}`);
  await openForm(page);
  await field(page, 'Question').fill('Where shall we eat?');
  await field(page, 'Choice 1').fill('Pizza');
  await button(page, 'Start the poll').click();
  await expect(page.getByText('Give at least two different choices.')).toBeVisible();
  await page.keyboard.press('Escape');
  await openForm(page);
  await field(page, 'Choice 1').press('Enter');
  await page.keyboard.type('Sushi');
  await expect(field(page, 'Choice 3')).toBeVisible();
  await checkAccessibility(page);

  const reconnect = await loseWrites(page);
  await button(page, 'Start the poll').click();
  await expect(choice(page, 'Pizza')).toBeDisabled();
  await button(page, 'Edit or cancel').click();
  await page.getByRole('menuitem', { name: 'Edit' }).click();
  await field(page, 'Choice 3').fill('Crêpes');
  await button(page, 'Save').click();
  await reconnect();
  await expect(bubble(benPage, 'Where shall we eat?')).toHaveCount(1);

  const reconnectBen = await loseWrites(benPage);
  await choice(benPage, 'Crêpes').click();
  await addChoice(benPage, 'Thaï');
  await benPage.reload();
  await expect(choice(benPage, 'Thaï')).toBeChecked();
  await expect(choice(benPage, 'Crêpes')).not.toBeChecked();
  await reconnectBen();
  await expectVotes(page, '1 vote for Thaï');
  await addChoice(page, 'THAÏ');
  await button(benPage, '2 votes for Thaï').click();
  await expect(benPage.getByRole('region', { name: 'Thaï' }).getByRole('listitem')).toHaveText(['You', /^Ana/]);
  await benPage.keyboard.press('Escape');
  await checkAccessibility(page);

  tap.loses = ({ type }) => type === 'message_updated';
  await button(page, 'Close the poll').click();
  await expect(page.getByText('Closed · Winner: Thaï')).toBeVisible();
  await tap.hasReceived('message_updated');
  await expect.poll(() => tap.received.some(({ data }) => data?.question?.isClosed)).toBe(true);
  await choice(benPage, 'Pizza').click();
  await expect(toast(benPage)).toContainText('This poll has been closed.');
  await expect(choice(benPage, 'Thaï')).toBeChecked();
  await expect(benPage.getByText('Closed · Winner: Thaï')).toBeVisible();
});

test('a poll from the chat settles a plan’s place, with a guest’s vote', async ({
  page,
  benPage,
  otherBrowser,
  ben,
  chat,
}) => {
  const { id } = await host(page, { conversationId: chat.id });
  await call(benPage, 'PUT', `/api/events/${id}/rsvp`, { status: 'accepted' });
  const { guestUrl } = await call(page, 'PUT', `/api/events/${id}/guest-link`);
  await page.goto(`/messages/${ben.id}`);
  await openForm(page);
  await field(page, 'What is it about?').selectOption({ label: 'The place for “Dinner”' });
  await field(page, 'Place 1').fill('Pizza');
  await field(page, 'Place 2').fill('Sushi');
  await button(page, 'Start the poll').click();
  await expect(choice(page, 'Pizza').last()).toBeVisible();

  const guestPage = await otherBrowser();
  await guestPage.clock.install();
  await guestPage.goto(guestUrl);
  await addChoice(guestPage, 'Chez Léon');
  await expect(guestPage.getByText(/^Not counted yet/)).toBeVisible();
  await nameField(guestPage).fill('Sam');
  await button(guestPage, 'Going').click();
  await expect(button(page, '1 vote for Chez Léon').last()).toBeVisible();

  await benPage.goto('/');
  await link(benPage, 'Vote').click();
  const VOTES = '**/place-poll/vote?*';
  await benPage.route(VOTES, (route) => route.abort());
  const tried = benPage.waitForRequest(VOTES);
  await choice(benPage, 'Chez Léon').click();
  await tried;
  await benPage.reload();
  await expectVotes(benPage, '2 votes for Chez Léon');
  await expect(button(page, '1 vote for Chez Léon').last()).toBeVisible();
  await benPage.unroute(VOTES);
  await expect(button(page, '2 votes for Chez Léon').last()).toBeVisible();
  await guestPage.clock.runFor(10_000);
  await expectVotes(guestPage, '2 votes for Chez Léon');
  await checkAccessibility(benPage);

  await button(page, 'Choose “Chez Léon”').last().click();
  await expect(benPage.getByRole('link', { name: /^Chez Léon/ })).toBeVisible();
  await expect(choice(benPage, 'Pizza')).toHaveCount(0);
});

test('the form takes the focus each time that it opens, and gives it back to the “+”', async ({
  page,
  ben,
  chat: _,
}) => {
  await page.goto(`/messages/${ben.id}`);
  // The form's script is fetched the first time. After that, the form opens while the sheet before it is still closing.
  for (const text of ['First', 'Second']) {
    await button(page, 'Add to the chat').press('Enter');
    await button(page, /^Poll/).press('Enter');
    await expect(field(page, 'Question')).toBeVisible();
    await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
    await expect(field(page, 'Question')).toBeFocused();
    await page.keyboard.type(text);
    await page.keyboard.press('Escape');
    await expect(button(page, 'Add to the chat')).toBeFocused();
  }
});

test.describe(() => {
  test.use({ viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true });

  test('a sheet that a finger closes leaves no tooltip over the thread', async ({ page, ben, chat: _ }) => {
    await page.goto(`/messages/${ben.id}`);
    await button(page, 'Add to the chat').tap();
    await button(page, 'Close').tap();
    await expect(button(page, 'Add to the chat')).toBeFocused();
    await expect(page.getByRole('tooltip')).toHaveCount(0);
    await page.keyboard.press('Tab');
    await page.keyboard.press('Shift+Tab');
    await expect(page.getByRole('tooltip')).toHaveText('Add to the chat');
  });
});

test('places that could not be sent are still about their plan when the form is opened again', async ({
  page,
  context,
  ben,
  chat,
}) => {
  await host(page, { conversationId: chat.id });
  await page.goto(`/messages/${ben.id}`);
  await openForm(page);
  await field(page, 'What is it about?').selectOption({ label: 'The place for “Dinner”' });
  await field(page, 'Place 1').fill('Pizza');
  await field(page, 'Place 2').fill('Sushi');
  await context.setOffline(true);
  await button(page, 'Start the poll').click();
  await expect(page.getByRole('dialog')).toContainText('We couldn’t reach the server');
  await button(page.getByRole('dialog'), 'Close').click();
  await context.setOffline(false);
  await openForm(page);
  await expect(field(page, 'Place 2')).toHaveValue('Sushi');
  await button(page, 'Start the poll').click();
  await expect(choice(page, 'Pizza').last()).toBeVisible();
  await openForm(page);
  await expect(field(page, 'Question')).toBeVisible();
  await field(page, 'What is it about?').selectOption({ label: 'The place for “Dinner”' });
  await expect(page.getByRole('dialog')).toContainText('These places will be added to it.');
});
