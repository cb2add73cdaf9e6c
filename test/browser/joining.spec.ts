import { expect } from '@playwright/test';
import { checkAccessibility } from './support/accessibility.ts';
import { test as base, befriend, call, join, PASSWORD, unique } from './support/fixtures.ts';
import { addAuthenticator } from './support/passkeys.ts';
import { PHONE, setBusy } from './support/polls.ts';
import { button, card, chooseAbout, link, submitCredentials, toast } from './support/steps.ts';
import { cellsOf, week } from './support/together.ts';

const test = base.extend({
  /** Ana's group, which has a link. The test's own page starts as a visitor. */
  group: async ({ otherBrowser }, use) => {
    const anaPage = await otherBrowser();
    const ana = await join(anaPage);
    const { id, link } = await call(anaPage, 'POST', '/api/groups', { name: 'The old flat', withLink: true });
    const api = (method, rest, body?) => call(anaPage, method, `/api/groups/${id}${rest}`, body);
    const members = async () => (await call(anaPage, 'GET', `/api/conversations/${id}`)).members;
    return use({ id, ...link, chat: `/messages/group/${id}`, ana, anaPage, api, members });
  },
});
test.use(PHONE);

const question = (page) => page.getByRole('dialog', { name: 'What may “The old flat” see?' });
const hoursOffer = (page) => page.getByRole('dialog', { name: 'When are you usually free?' });
const reminder = (page) => page.getByText('May this group see when you’re free?');
const sharingOf = async (page, { id }) => (await call(page, 'GET', `/api/conversations/${id}`)).sharing;

async function typeNames(page, email = `${unique('tom')}@example.org`) {
  await page.getByLabel('First name').fill('Tom');
  await page.getByLabel('Last name').fill('Garnier');
  await page.getByLabel('E-mail').fill(email);
}

test('the form names what is missing, keeps what was typed, and leads past onboarding', async ({ page, group }) => {
  const device = await addAuthenticator(page);
  await page.goto(group.url);
  await expect(page.getByText('Ana invites you to')).toBeVisible();
  await checkAccessibility(page);
  await button(page, 'Join with a passkey').click();
  for (const label of ['First name', 'Last name', 'E-mail'])
    await expect(page.getByLabel(label)).toHaveAttribute('aria-invalid', 'true');

  await typeNames(page, group.ana.email);
  await button(page, 'Join with a passkey').click();
  await expect(page.getByLabel('E-mail')).toHaveAccessibleDescription(/already/);
  expect(await device.passkeys()).toEqual([]);

  await link(page, 'Terms of service').click();
  await page.goBack();
  await expect(page.getByLabel('Last name')).toHaveValue('Garnier');
  await page.getByLabel('E-mail').fill(`${unique('tom')}@example.org`);
  await page.getByLabel('E-mail').press('Enter');
  await expect(question(page)).toContainText('People who join by the link later will see it too.');
  await expect(button(question(page), 'Slots only')).toHaveAccessibleDescription(/^Suggested/);
  await expect(page.getByRole('dialog')).toHaveCount(1);
  await checkAccessibility(page);
  await button(page, 'Nothing').click();
  await expect(hoursOffer(page)).toBeVisible();
  await checkAccessibility(page);
  await button(page, 'Later').click();

  await page.reload();
  await expect(page.getByRole('heading', { name: 'The old flat' })).toBeVisible();
  await expect(page.getByRole('dialog').or(reminder(page))).toHaveCount(0);
  expect(await sharingOf(page, group)).toBe('nothing');
  expect((await call(page, 'GET', '/api/auth/user')).username).toMatch(/^tom_garnier\d*$/);
});

test('a prompt that gives no passkey says so, here and on the sign-up page', async ({ page, group }) => {
  const notice = page.getByText('No passkey was made.');
  await (await addAuthenticator(page)).recognises(false);
  await page.goto('/signup');
  await page.getByLabel('E-mail').fill(`${unique('tom')}@example.org`);
  await button(page, 'Use a passkey instead').click();
  await expect(notice).toBeVisible();

  await page.goto(group.url);
  await typeNames(page);
  await button(page, 'Join with a passkey').click();
  await expect(notice).toBeVisible();
  await button(page, 'Choose a password instead').click();
  await expect(notice).toHaveCount(0);
});

test('someone who signs in from the link joins with no further tap, but a link alone joins nobody', async ({
  page,
  group,
}) => {
  const { email } = await join(page, 'Vera');
  await setBusy(page, []);
  await page.goto(group.url);
  await expect(button(page, 'Join the group')).toBeEnabled();
  expect(await group.members()).toHaveLength(1);

  await call(page, 'POST', '/api/auth/logout');
  await page.reload();
  await link(page, 'Sign in').click();
  await link(page, /Create an account/).click();
  await expect(page).toHaveURL(group.url);
  await link(page, 'Sign in').click();
  await submitCredentials(page, 'Sign in', email, PASSWORD);
  await button(question(page), 'Exact times').click();
  // She has a calendar, so she is offered no hours.
  await expect.poll(() => sharingOf(page, group)).toBe('exact');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.goto(group.url);
  await link(page, 'Open the chat').click();
  await expect(page).toHaveURL(group.chat);
});

test('a join whose reply is lost still ends in the chat, with the question waiting', async ({ page, group }) => {
  await join(page, 'Vera');
  await page.goto(group.url);
  await page.route('**/api/join/*', async (route) => {
    if (route.request().method() === 'GET') return route.continue();
    await route.fetch();
    await route.abort();
  });
  await button(page, 'Join the group').click();
  await expect(reminder(page)).toBeVisible();
  expect(await group.members()).toHaveLength(2);
});

test('someone who must be approved answers while they wait, and their page follows the decision', async ({
  page,
  group,
}) => {
  await group.api('PUT', '/link', { needsApproval: true });
  const { id } = await join(page, 'Vera');
  const decide = (status) => group.api('PUT', '/requests', { userIds: [id], status });
  await page.goto(group.url);
  await button(page, 'Ask to join').click();
  await expect(question(page)).toBeVisible();
  await decide('declined');
  await expect(page.getByText('Your request is no longer waiting.')).toBeVisible();

  await button(page, 'Ask to join').click();
  await button(question(page), 'Slots only').click();
  // Someone who has given no hours can still come back to the first question.
  await button(hoursOffer(page), 'Later').click();
  await button(page, 'Choose what the group will see').click();
  await button(question(page), 'Slots only').click();
  await button(hoursOffer(page), 'Weekends only').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.getByText('Waiting for an organiser')).toBeVisible();
  await checkAccessibility(page);
  await page.reload();
  await button(page, 'Choose what the group will see').click();
  await expect(button(question(page), 'Slots only')).toHaveAccessibleDescription(/^Your choice/);
  await decide('accepted');
  await expect(page).toHaveURL(group.chat);
  await expect(page.getByRole('heading', { name: 'The old flat' })).toBeVisible();
  await expect(reminder(page)).toHaveCount(0);
  expect(await sharingOf(page, group)).toBe('slots');
});

test('a link that dies while the form is filled in says so, and the new account is kept', async ({ page, group }) => {
  await page.goto(group.url);
  await typeNames(page);
  await button(page, 'Choose a password instead').click();
  await expect(page.getByLabel('Password', { exact: true })).toBeFocused();
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await group.api('DELETE', '/link');
  await button(page, 'Join the group').click();
  await expect(page.getByText('This link no longer works')).toBeVisible();
  await checkAccessibility(page);
  expect((await call(page, 'GET', '/api/auth/user')).firstName).toBe('Tom');
});

test('someone who is added by hand is asked too, unless everyone there is their friend', async ({ page, group }) => {
  const { id } = await join(page, 'Ben');
  await befriend(page, group.anaPage);
  const pair = await call(group.anaPage, 'POST', '/api/groups', { name: 'Us two', memberIds: [id] });
  await group.api('POST', '/members', { memberIds: [id] });
  await page.goto(`/messages/group/${pair.id}`);
  await expect(page.getByRole('heading', { name: 'Us two' })).toBeVisible();
  await expect(reminder(page)).toHaveCount(0);

  await page.goto(group.chat);
  await button(page, 'Choose').click();
  await expect(question(page)).toContainText('Your friends keep the level that you gave them.');
  await page.goBack();
  await button(page, 'Choose').click();
  await button(page, 'Slots only').click();
  await button(hoursOffer(page), 'Add a calendar').click();
  await expect(page.getByRole('dialog').getByRole('button', { name: /^File/ })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(hoursOffer(page)).toBeVisible();
  // Someone who leaves between the two questions finds the second above the chat.
  await page.reload();
  await expect(page.getByText('When are you usually free?')).toBeVisible();
  await button(page, 'Choose').click();
  await expect(hoursOffer(page)).toBeVisible();
  // "Ask them" skips the question that is already answered, and following it reads its notification.
  await call(group.anaPage, 'POST', '/api/availability-asks', { userIds: [id], groupId: group.id });
  const ask = async () => (await call(page, 'GET', '/api/notifications')).notifications[0];
  await page.goto((await ask()).path);
  await expect.poll(ask).toMatchObject({ kind: 'group_asks_availability', isRead: true });
  await button(hoursOffer(page), 'I work 9 to 5').click();
  await expect(page.getByRole('dialog').or(reminder(page))).toHaveCount(0);
  const [evening, day] = [
    { from: '17:00', to: '23:00' },
    { from: '08:00', to: '23:00' },
  ];
  expect((await call(page, 'GET', '/api/routine/hours')).usualHours).toEqual([...Array(5).fill(evening), day, day]);
});

test('I hide from one member with no block, and show again from my privacy page', async ({ page, group }) => {
  const { ana, anaPage } = group;
  await join(page, 'Ben');
  await setBusy(page, []);
  await call(page, 'POST', `/api/join/${group.token}`, { sharing: 'exact' });
  await anaPage.goto(`/available?conversation=${group.id}`);
  const lastCell = cellsOf(week(anaPage), 'Ben').last();
  await expect(lastCell).toHaveText('Free');

  await page.goto(group.chat);
  await button(page, 'Group details').click();
  await chooseAbout(page, 'Ana', 'Hide my availability');
  await expect(lastCell).toHaveText('Unknown');
  await expect(button(anaPage, 'Ask them')).toBeVisible();
  expect(await call(page, 'GET', '/api/blocks')).toEqual([]);
  await page.goto(`/view-as/${ana.id}`);
  await expect(page.getByText(/^You hide from Ana/)).toBeVisible();

  await page.goto('/privacy');
  await button(card(page, 'Hidden from'), 'Stop hiding').click();
  await expect(lastCell).toHaveText('Free');
});

test('a friend whom I ask can answer with one tap, and I can’t ask again that week', async ({ page, group }) => {
  const { ana, anaPage } = group;
  await join(page, 'Ben');
  await befriend(page, anaPage);
  await page.goto(`/friend/${ana.id}`);
  await button(page, 'Ask them').click();
  await expect(toast(page)).toContainText('You can ask again in a week.');
  await page.goto(`/available?with=${ana.id}`);
  await expect(button(page, 'Asked this week')).toBeDisabled();

  await anaPage.goto('/notifications');
  await anaPage.getByRole('link', { name: /Ben would like to know when you’re free/ }).click();
  await button(anaPage, 'Most of the time').click();
  await expect(cellsOf(week(page), 'Ana').last()).toHaveText('Free');
});
