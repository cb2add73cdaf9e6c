import { expect } from '@playwright/test';
import { MAX_NAME_LENGTH, MAX_TITLE_LENGTH } from '#contract/limits.ts';
import { createClient } from '#test/harness/client.ts';
import { checkAccessibility } from './support/accessibility.ts';
import { withoutSnapshots } from './support/device.ts';
import { test as base, befriend, call, join, unique } from './support/fixtures.ts';
import { copyFriend } from './support/many-friends.ts';
import { openPeople } from './support/plans.ts';
import { evening, expectVoters, parisTime, results, scrollToLastVoter, setBusy, voterRows } from './support/polls.ts';
import { button, card, link } from './support/steps.ts';
import { cellsOf, hours, openDay, week } from './support/together.ts';

const LONGEST = 'W'.repeat(MAX_NAME_LENGTH);
const LONGEST_TITLE = 'W'.repeat(MAX_TITLE_LENGTH);

async function joinWithLongestName(page) {
  await join(page);
  const names = { firstName: LONGEST, lastName: LONGEST, city: LONGEST, country: LONGEST };
  return call(page, 'PUT', '/api/profile', { ...names, username: unique('w'.repeat(24)) });
}

/** I have the longest name, and so has the first of my 200 friends, who is always busy. The last is Zoé. */
const test = base.extend({
  viewport: { width: 320, height: 700 },
  friendIds: async ({ page, otherBrowser, server }, use) => {
    const friendPage = await otherBrowser();
    await joinWithLongestName(page);
    const friend = await joinWithLongestName(friendPage);
    await befriend(page, friendPage);
    await setBusy(page, []);
    await setBusy(friendPage, [{ start: parisTime(0, 0), end: parisTime(20, 0) }]);
    const names = Array.from({ length: 198 }, (_, index) => `Xavier ${index}`);
    await use([friend.id, ...copyFriend(server, friend, [...names, 'Zoé'])]);
  },
});

async function expectToFit(page) {
  await expect(page.locator('h1')).toBeAttached();
  await expect(page.locator('.animate-pulse')).toHaveCount(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), page.url()).toBe(0);
}

test('each list of 200 friends is folded, fits a small phone, and finds the last by search', async ({
  page,
  friendIds,
}) => {
  for (const [path, title, search = 'Search these 200 people'] of [
    ['/available', 'Who’s free?'],
    ['/friends', 'Your friends', 'Find someone'],
    ['/privacy', 'What each friend sees'],
  ]) {
    await page.goto(path);
    const rows = card(page, title).getByRole('listitem');
    await expect(button(card(page, title), 'Show all 200')).toBeVisible();
    await expectToFit(page);
    await page.getByLabel(search).fill('zoe');
    await expect(rows).toHaveText([/Zoé/]);
    await page.getByLabel(search).fill('');
    await button(card(page, title), 'Show all 200').click();
    await expect(rows).toHaveCount(200);
    if (path !== '/available') await expect(rows.last()).toContainText('Zoé');
  }
  for (const path of ['friend', 'friend-calendar', 'view-as']) {
    await page.goto(`/${path}/${friendIds[0]}`);
    await expectToFit(page);
  }
});

test('the finder says who of 200 is missing, and keeps a searched friend in sight', async ({ page, friendIds }) => {
  const group = await call(page, 'POST', '/api/groups', { name: LONGEST, memberIds: friendIds });
  await page.goto(`/available?conversation=${group.id}&title=${LONGEST_TITLE}`);
  const closest = page.getByRole('list', { name: 'What comes closest' }).locator('> li').first();
  await expect(closest).toContainText(`Without ${LONGEST}`);
  expect((await link(closest, 'Plan this time').getAttribute('href')).length).toBeLessThan(400);
  await expect(cellsOf(week(page), 'Free').last()).toContainText('200 of 201 are free');
  await expect(week(page).getByRole('row')).toHaveCount(2);
  await expectToFit(page);
  await checkAccessibility(page);
  await button(page, 'Show all 201').click();
  await expect(cellsOf(week(page), LONGEST).last()).toHaveText('Busy');
  await expectToFit(page);
  await openDay(page, 6);
  await expect(cellsOf(hours(page), 'Free').last()).toContainText('200 of 201 are free');
  await expect(page.getByRole('dialog')).toContainText(`Without ${LONGEST}`);
  await checkAccessibility(page);
  await button(page, 'Close').click();

  await button(page, 'People').click();
  const picker = page.getByRole('dialog').getByRole('group', { name: 'With' });
  await picker.getByRole('checkbox', { name: LONGEST }).click();
  await page.reload();
  await expect(page.getByText('All 200 are free')).toHaveCount(3);
  expect(page.url().length).toBeLessThan(400);

  await button(page, 'People').click();
  await button(page, 'Untick all').first().click();
  const search = page.getByRole('dialog').getByLabel('Search these 200 people').first();
  await search.fill('zoe');
  await picker.getByRole('checkbox', { name: 'Zoé' }).click();
  await search.fill('');
  await expect(picker.getByRole('checkbox', { checked: true })).toHaveAccessibleName('Zoé');
  await expect(page.getByText('Everyone is free')).toHaveCount(3);
});

test('a poll names a few of its many voters, and all on request', async ({ page, friendIds, server, otherBrowser }) => {
  const wanted = { title: LONGEST_TITLE, options: [evening(3), evening(4)], inviteeIds: friendIds };
  const poll = await call(page, 'POST', '/api/polls', wanted);
  const { guestUrl } = await call(page, 'PUT', `/api/events/${poll.id}/guest-link`);
  const votes = [{ optionId: poll.options[0].id, vote: 'yes' }];
  const names = [LONGEST, ...Array.from({ length: 39 }, (_, index) => `Guest ${index}`)];
  for (const name of names)
    await createClient(server.url).must.put(`/api/guest/${guestUrl.split('/').at(-1)}/answer`, { name, votes });

  await createClient(server.url).must.put(`/api/guest/${guestUrl.split('/').at(-1)}/answer`, {
    name: 'Last',
    votes: [{ ...votes[0], vote: 'no' }],
  });

  await page.goto(`/events/${poll.id}`);
  await expect(page.getByText(/ and 199 others haven’t answered$/)).toBeVisible();
  const guest = await otherBrowser({ viewport: page.viewportSize() });
  await guest.goto(guestUrl);
  await expect(guest.getByText(/^No answer yet from .* and 196 others\.$/)).toBeVisible();
  for (const one of [page, guest]) {
    await expect(results(one)).toContainText('40 yes · 1 no');
    await expectToFit(one);
    await expectVoters(one, { '40 yes': names, '1 no': ['Last'] });
    await expect(voterRows(one)).toHaveText([/^You/, /^Yes.*40 yes.*0 yes$/]);
    await one.getByRole('button', { name: /^Show all 42$/ }).click();
    await scrollToLastVoter(one);
    await expect(voterRows(one).last().getByRole('cell')).toHaveText(['No', 'No answer']);
    await expect(voterRows(one).last()).toContainText('Last');
    await expectToFit(one);
  }
});

test('a large plan loads its first faces, and everyone only once the list is opened', async ({ page, friendIds }) => {
  const day = evening(3).start.slice(0, 10);
  const { id } = await call(page, 'POST', '/api/events', {
    title: 'Fair',
    startDate: day,
    endDate: day,
    inviteeIds: friendIds,
  });
  await withoutSnapshots(page);
  const asked = new Set();
  page.on('request', (request) => request.url().includes(`/api/events/${id}`) && asked.add(request.url().split(id)[1]));
  await page.goto(`/events/${id}`);
  const coming = await openPeople(page);
  await expect(coming).toContainText('No answer · 200');
  await expect(coming.getByRole('listitem')).toHaveCount(1 + 8);
  await expect.poll(() => [...asked].sort()).toEqual(['/reminder', '/telling?people=first', '?people=first']);

  await button(coming, 'Show all 200').click();
  await expect(coming.getByRole('listitem')).toHaveCount(1 + 200);
  await coming.getByRole('button', { name: 'Remove Zoé' }).click();
  await button(page.getByRole('alertdialog'), 'Remove').click();
  await expect(coming.getByRole('listitem')).toHaveCount(1 + 199);
  await expect(coming).toContainText('No answer · 199');
});

test('an invitation from the longest name fits a small phone', async ({ page, otherBrowser }) => {
  await joinWithLongestName(page);
  const invited = await otherBrowser({ viewport: page.viewportSize() });
  const { url } = await call(page, 'GET', '/api/invite-link');
  await invited.goto(url);
  await expect(invited.getByText(`${LONGEST} invites you`)).toBeVisible();
  await expectToFit(invited);
  await joinWithLongestName(invited);
  await invited.goto(url);
  await expect(button(invited, 'Add')).toBeVisible();
  await expectToFit(invited);
  await button(invited, 'Add').click();
  await expect(invited.getByText(/^Nothing is known for/)).toBeVisible();
  await expectToFit(invited);
  await page.goto('/friends');
  await expect(page.getByText(`${LONGEST} came by it`)).toBeVisible();
  await expectToFit(page);
});

test('each page of an empty account offers the next step', async ({ page }) => {
  await join(page);
  for (const [path, ...steps] of [
    ['/', 'Ask friends for a date', /^Add a calendar/, /^Invite friends/],
    ['/available', 'Add a calendar', 'Ask for a date', 'Invite friends'],
    ['/friends', 'Copy link'],
    ['/privacy', 'Find friends'],
    ['/polls/new', 'Create the poll'],
  ]) {
    await page.goto(path);
    for (const step of steps) await expect(button(page, step).or(link(page, step)).first()).toBeVisible();
    await expectToFit(page);
  }
});
