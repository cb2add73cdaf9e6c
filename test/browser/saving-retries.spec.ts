// Writes that can be done only once. When the reply is lost, the retry is refused, and that must not show as a failure.
// Nor must it when another device, or another person, got there first.
import { expect } from '@playwright/test';
import { befriend, call, join } from './support/fixtures.ts';
import { nameField } from './support/guests.ts';
import { chooseInMenu, dayIn, host } from './support/plans.ts';
import { evening, PHONE, yesTo } from './support/polls.ts';
import { complaints, expectStored, inDoubt, openStale, tapWrites, test } from './support/saving.ts';
import { button, chooseAbout, toast } from './support/steps.ts';

test.use(PHONE);

const answer = (page, name) => button(page.getByRole('alertdialog'), name).tap();

/** Runs `act`, loses the reply to its write, and waits until the page has dealt with the reply to its retry. */
async function losingOneReply(page, path, act) {
  const line = await tapWrites(page, path);
  line.fate = 'hang';
  await act();
  await expect.poll(() => line.held.length).toBe(1);
  await line.release('lose reply');
  line.fate = 'hang';
  await expect(page.getByText('1 change not saved yet')).toBeVisible();
  await expect.poll(() => line.held.length).toBe(1);
  await line.release('pass');
  await expect(page.getByText('1 change not saved yet')).toBeHidden();
  expect(await complaints(page).count()).toBe(0);
}

async function openDeletion(page) {
  const plan = await host(page);
  await page.goto(`/events/${plan.id}`);
  await chooseInMenu(page, 'Delete');
  return plan;
}

test('deleting a plan leads to the list of plans', async ({ page, world: _ }) => {
  await openDeletion(page);
  await losingOneReply(page, /events\/[^/]+$/, () => answer(page, 'Delete'));
  await expect(page).toHaveURL(/\/events$/);
});

test('after a proxy’s 504, the page says that the change may have been saved', async ({ page, world: _ }) => {
  await openDeletion(page);
  await page.route('**/api/events/*', (route) =>
    route.request().method() === 'DELETE' ? route.fulfill({ status: 504 }) : route.fallback(),
  );
  await answer(page, 'Delete');
  await expect(toast(page)).toContainText('may or may not have been saved');
});

test('a 404 from a proxy is not taken for a deletion', async ({ page, world: _ }) => {
  await openDeletion(page);
  const line = await tapWrites(page, /events\/[^/]+$/);
  line.fate = 'hang';
  await answer(page, 'Delete');
  await expect.poll(() => line.held.length).toBe(1);
  await line.held[0].abort();
  await expect.poll(() => line.held.length).toBe(2);
  await line.held[1].fulfill({ status: 404, body: 'No such service' });
  await expect(toast(page)).toContainText('Failed to delete event');
});

test('removing a thing to bring takes it off the list', async ({ page, world: _ }) => {
  const { id } = await host(page, { items: ['Wine'] });
  await page.goto(`/events/${id}`);
  await button(page, 'Add or remove').tap();
  await losingOneReply(page, /items\/[^/]+$/, () => button(page, 'Remove Wine').tap());
  await expect(button(page, 'Remove Wine')).toBeHidden();
});

test('cancelling a request by hand, after both tries went unanswered', async ({ page, world: { api }, caller }) => {
  await api('POST', '/api/friend-requests', { userId: (await join(await caller(), 'Chloé')).id });
  await page.goto('/friends');
  await expect(button(page, 'Cancel request')).toBeVisible();
  // The page can't read that the request is gone, so it offers the button again.
  await page.route('**/api/friend-requests', () => {});
  const line = await tapWrites(page, /friend-requests\/[^/]+$/);
  line.fate = 'lose reply';
  await button(page, 'Cancel request').tap();
  await expect(inDoubt(page)).toBeVisible();
  line.fate = 'hang';
  await button(page, 'Cancel request').tap();
  await expect(page.getByText('1 change not saved yet')).toBeVisible();
  await line.release('pass');
  await expect(page.getByText('1 change not saved yet')).toBeHidden();
  expect(await button(page, 'Cancel request').count()).toBe(0);
});

test('picking a poll’s time says that it is picked', async ({ page, world: { api } }) => {
  const { id } = await api('POST', '/api/polls', { title: 'When?', options: [evening(5)] });
  await page.goto(`/events/${id}`);
  await button(page, 'Set this date').tap();
  await losingOneReply(page, /pick$/, () => answer(page, 'Set the date'));
  await expect(toast(page)).toContainText('The date is set');
});

test('accepting an invitation leads on to finding a time', async ({ page, world: _, caller }) => {
  const other = await caller();
  const { id } = await join(other, 'Chloé');
  const token = new URL((await call(other, 'GET', '/api/invite-link')).url).searchParams.get('token');
  await call(page, 'PUT', `/api/received-invites/${id}`, { token });
  await page.goto('/friends');
  await losingOneReply(page, /accept$/, () => button(page, 'Add').tap());
  await expect(page).toHaveURL(new RegExp(`/available\\?with=${id}`));
});

test('joining leads to the chat, although the link was reset before the retry', async ({ page, world: _, caller }) => {
  const other = await caller();
  await join(other, 'Chloé');
  const { id, link } = await call(other, 'POST', '/api/groups', { name: 'Choir', withLink: true });
  await openStale(page, () => page.goto(`/j/${link.token}`));
  const loseReplyAndReset = async (route) => {
    await route.fetch();
    await call(other, 'PUT', `/api/groups/${id}/link`, { resets: link.token });
    await route.abort();
  };
  const joinButton = page.getByRole('button', { name: /^Join/ });
  await expect(joinButton).toBeVisible();
  await page.route('**/api/join/*', loseReplyAndReset, { times: 1 });
  await joinButton.tap();
  await expect(page).toHaveURL(new RegExp(`/messages/group/${id}`));
});

test('removing a member who has just left does not promise to keep them out', async ({ page, world, caller }) => {
  const { id, link } = await world.api('POST', '/api/groups', { name: 'Choir', withLink: true });
  const other = await caller();
  const chloe = await join(other, 'Chloé');
  await call(other, 'POST', `/api/join/${link.token}`, {});
  await openStale(page, () => page.goto(`/messages/group/${id}`));
  await button(page, 'Group details').tap();
  await chooseAbout(page, 'Chloé', 'Remove Chloé');
  await call(other, 'DELETE', `/api/groups/${id}/members/${chloe.id}`);
  await answer(page, 'Remove');
  await expect(page.getByText('can come back by the link').first()).toBeVisible();
  await expect(page.getByRole('dialog')).toContainText('1 member');
});

test('a stale page catches up with a plan that moves, loses an item and is deleted', async ({
  page,
  world,
  caller,
}) => {
  const other = await caller();
  await join(other, 'Chloé');
  await befriend(page, other);
  const { id, items } = await host(other, { inviteeIds: [world.ana.id], items: ['Wine'] });
  const path = `/api/events/${id}`;
  await openStale(page, () => page.goto(`/events/${id}`));
  await expect(button(page, 'Going')).toBeVisible();

  await call(other, 'PUT', path, { timing: { startDate: dayIn(6), endDate: dayIn(6), startTime: '20:00' } });
  await button(page, 'Going').tap();
  await expect(toast(page)).toContainText('has just changed');
  await expect(page.getByText('20:00').first()).toBeVisible();
  await button(page, 'Maybe').tap();
  await expectStored(async () => (await world.api('GET', path)).myStatus, 'maybe');
  // The toast would go by itself in the end.
  await expect(toast(page)).toHaveCount(0, { timeout: 2000 });

  await call(other, 'DELETE', `${path}/items/${items[0].id}`);
  await page.getByRole('button', { name: /bring/ }).tap();
  await expect(toast(page)).toContainText('no longer available');
  await expect(page.getByText('Wine')).toBeHidden();

  await page.getByRole('button', { name: 'More actions' }).tap();
  await page.getByRole('menuitem', { name: /Leave/ }).tap();
  await call(other, 'DELETE', path);
  await answer(page, 'Leave this plan');
  await expect(page).toHaveURL(/\/events$/);
});

test('a new plan’s form drops a friend who has just left, and keeps the rest', async ({ page, world }) => {
  await openStale(page, () => page.goto(`/events/new?with=${world.ben.id}`));
  await page.getByLabel('Title').fill('Bowling');
  await expect(page.getByText('Ben').first()).toBeVisible();
  await world.api('DELETE', `/api/friends/${world.ben.id}`);
  await button(page, 'Create the plan').tap();
  await expect(page.getByText('only your own friends').first()).toBeVisible();
  await expect(page.getByText('Ben')).toHaveCount(0);
  await button(page, 'Create the plan').tap();
  await expect(page.getByRole('heading', { name: 'Bowling' })).toBeVisible();
});

test('a guest who votes just after the date is set is told, and keeps their name', async ({ page, caller }) => {
  const other = await caller();
  await join(other, 'Chloé');
  const { id, options } = await call(other, 'POST', '/api/polls', { title: 'When?', options: [evening(5)] });
  await page.goto((await call(other, 'PUT', `/api/events/${id}/guest-link`)).guestUrl);
  await nameField(page).fill('Zoé');
  await call(other, 'POST', `/api/events/${id}/pick`, { optionId: options[0].id });
  await yesTo(page, 0).tap();
  await expect(button(page, 'Going')).toBeVisible();
  await expect(toast(page)).toContainText('a date has been chosen');
  await expect(nameField(page)).toHaveValue('Zoé');
});
