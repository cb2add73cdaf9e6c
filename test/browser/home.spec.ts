import { expect } from '@playwright/test';
import { befriend, call, join, test } from './support/fixtures.ts';
import { dayIn, host } from './support/plans.ts';
import { PHONE, parisTime, setBusy } from './support/polls.ts';
import { button, card, goToTab, link, toast } from './support/steps.ts';

test.use({ ...PHONE, viewport: { width: 390, height: 844 } });

const couldMeet = (page) => card(page, 'You could meet');

async function makeFriend(page, otherBrowser, name) {
  const theirs = await otherBrowser();
  const person = await join(theirs, name);
  await befriend(page, theirs);
  return { ...person, page: theirs };
}

/** Busy at all hours, except for the evening of one day. */
const freeOnlyOn = (page, days) =>
  setBusy(page, [
    { start: parisTime(-1, 0), end: parisTime(days, 18) },
    { start: parisTime(days, 23), end: parisTime(35, 0) },
  ]);

test('an empty Home asks friends for a date, with no calendar and no friend', async ({ page }) => {
  await join(page);
  await page.goto('/');
  await expect(link(page, 'Ask friends for a date')).toBeInViewport();
  await expect(couldMeet(page).getByRole('listitem')).toHaveText([
    /^Add a calendar/,
    /^Bring your group/,
    /^Invite friends/,
  ]);
  await link(page, 'Ask friends for a date').click();
  await expect(page).toHaveURL('/polls/new');
});

test('the first screen has my next plan, what waits for me, and a time to propose', async ({ page, otherBrowser }) => {
  const ana = await join(page);
  const [ben, chloe] = [await makeFriend(page, otherBrowser, 'Ben'), await makeFriend(page, otherBrowser, 'Chloé')];
  const group = await call(page, 'POST', '/api/groups', { name: 'The <old> flat', memberIds: [ben.id, chloe.id] });
  await Promise.all([setBusy(page, []), setBusy(chloe.page, []), freeOnlyOn(ben.page, 3)]);
  await host(page, { title: 'Concert', startDate: dayIn(9), endDate: dayIn(9) });
  await host(page, { title: 'Dinner' });
  await host(ben.page, { title: 'Picnic', startDate: dayIn(4), endDate: dayIn(4), inviteeIds: [ana.id] });

  await page.goto('/');
  const grid = couldMeet(page).getByRole('table');
  for (const part of [page.getByRole('link', { name: /Dinner/ }), link(page, 'Answer'), grid])
    await expect(part).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('main')).not.toContainText('Concert');
  await expect(couldMeet(page).getByRole('heading', { level: 3 })).toHaveText(
    /^The <old> flat is all free on \w+ evening$/,
  );
  await expect(grid.getByRole('rowheader')).toHaveText(['You', 'Ben', 'Chloé']);
  await expect(grid.getByRole('row', { name: /^Ben/ }).getByRole('cell', { name: 'Free', exact: true })).toHaveCount(1);

  // Once Chloé stops sharing, Home no longer says that she is free, and needs no reload to learn it.
  await call(chloe.page, 'PUT', `/api/friends/${ana.id}`, { sharing: 'nothing' });
  await expect(couldMeet(page).getByRole('heading', { level: 3 })).toContainText('2 of 3 are free');
  await expect(grid.getByRole('row', { name: /^Chloé/ }).getByRole('cell')).toHaveText(Array(7).fill('Unknown'));

  await link(page, 'Propose').click();
  await expect(page).toHaveURL(/events\/new/);
  expect(await call(chloe.page, 'GET', '/api/events')).toEqual([]);
  await page.getByRole('main').locator('[type=submit]').click();
  await expect(page).toHaveURL(/events\/[\w-]{20,}$/);
  const [{ id, title, occurrences }] = await call(chloe.page, 'GET', '/api/events');
  expect([title, Date.parse(occurrences[0].start)]).toEqual(['Catch-up', Date.parse(parisTime(3, 19))]);
  expect((await call(chloe.page, 'GET', `/api/events/${id}`)).conversationId).toBe(group.id);
});

test('chores take one line, however many there are', async ({ page, otherBrowser }) => {
  const ana = await join(page);
  const ben = await makeFriend(page, otherBrowser, 'Ben');
  for (const title of ['One', 'Two', 'Three', 'Four']) await host(ben.page, { title, inviteeIds: [ana.id] });
  for (const name of ['Cy', 'Di']) {
    const asker = await otherBrowser();
    await join(asker, name);
    await call(asker, 'POST', '/api/friend-requests', { userId: ana.id });
  }
  await call(page, 'PUT', '/api/user/settings', { isPaused: true });
  await page.goto('/');
  const chores = card(page, 'To do');
  await expect(chores.getByRole('link')).toHaveText(['Sharing is paused']);
  expect((await chores.boundingBox()).height).toBe(44);
  await button(chores, '2 more things to do').click();
  await expect(chores.getByRole('link')).toHaveText([
    'Sharing is paused',
    '2 more plans to answer',
    '2 friend requests',
  ]);
  await link(chores, '2 friend requests').click();
  await expect(page).toHaveURL('/friends');
});

test('a rhythm brings a friend to Home, where it can be snoozed', async ({ page, otherBrowser }) => {
  await join(page);
  const ben = await makeFriend(page, otherBrowser, 'Ben');
  await Promise.all([setBusy(page, []), freeOnlyOn(ben.page, 10)]);
  await page.goto(`/friend/${ben.id}`);
  const row = page.getByRole('button', { name: /^How often to meet/ });
  await row.click();
  await page.getByRole('radio', { name: 'Every month' }).click();
  await button(page, 'Close').click();
  await expect(row).toContainText('About every month');

  await goToTab(page, 'Home');
  const headline = couldMeet(page).getByRole('heading', { name: /^You and Ben are free on/ });
  await expect(headline).toBeVisible();
  await button(page, 'Snooze').click();
  await expect(toast(page)).toContainText('Ben: snoozed for two weeks');
  await expect(headline).toBeHidden();
  await button(toast(page), 'Undo').click();
  await expect(headline).toBeVisible();

  await button(page, 'About every month').click();
  await button(page, 'We’ve just met').click();
  await expect(toast(page)).toContainText('Your rhythm starts again from today.');
  await expect(headline).toBeHidden();
  expect(await call(page, 'GET', '/api/rhythms')).toMatchObject([{ id: ben.id, pace: 'month', isDue: false }]);
});

test('a group’s rhythm is set and removed in its sheet', async ({ page, otherBrowser }) => {
  await join(page);
  const ben = await makeFriend(page, otherBrowser, 'Ben');
  const { id } = await call(page, 'POST', '/api/groups', { name: 'Choir', memberIds: [ben.id] });
  const paces = async () => (await call(page, 'GET', '/api/rhythms')).map(({ pace }) => pace);
  await page.goto(`/messages/group/${id}`);
  await button(page, 'Group details').click();
  await page.getByRole('button', { name: /^How often to meet/ }).click();
  await page.getByRole('radio', { name: 'Every week' }).click();
  await expect.poll(paces).toEqual(['week']);
  await page.getByRole('radio', { name: 'No rhythm' }).click();
  await expect.poll(paces).toEqual([]);
});
