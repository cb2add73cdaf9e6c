import { expect } from '@playwright/test';
import { checkAccessibility } from './support/accessibility.ts';
import { inDays } from './support/calendars.ts';
import { test as base, post, tapSocket } from './support/chat.ts';
import { befriend, call, join } from './support/fixtures.ts';
import { parisTime, setBusy } from './support/polls.ts';
import { button, goToTab, link, setTo } from './support/steps.ts';
import { cellsOf, dates, dayButton, hours, openDay, week } from './support/together.ts';

const busy = (days, from, to) => ({ start: parisTime(days, from), end: parisTime(days, to) });
const bestTimes = (page) => page.getByRole('list', { name: 'Best times' }).getByRole('listitem');
const chip = (page, name) => page.getByRole('radio', { name, exact: true });
const names = (page) => week(page).getByRole('rowheader');
const fromTomorrow = () => `from=${inDays(1)}`;

/** Ana is in the choir with Ben, and in the more recent flat with Ben and Cléo. Cléo has no calendar. */
const test = base.extend({
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  groups: async ({ page, benPage, ben, chat: _, otherBrowser }, use) => {
    const cleoPage = await otherBrowser();
    const cleo = await join(cleoPage, 'Cléo');
    await befriend(page, cleoPage);
    for (const one of [page, benPage]) await setBusy(one, []);
    const choir = await call(page, 'POST', '/api/groups', { name: 'Choir', memberIds: [ben.id] });
    const flat = await call(page, 'POST', '/api/groups', { name: 'Flat', memberIds: [ben.id, cleo.id] });
    await use({ choir, flat, cleo, cleoPage });
  },
});

test('it opens on the most active group, stays there when another speaks, and comes back to the last one seen', async ({
  page,
  benPage,
  groups,
}) => {
  const tap = await tapSocket(page);
  await page.goto('/available');
  await expect(chip(page, 'Flat')).toBeChecked();
  await expect(names(page)).toHaveText(['You', 'Ben', 'Cléo']);
  for (const part of [week(page), bestTimes(page).first(), button(page, 'Put 3 times to a vote')])
    await expect(part).toBeInViewport({ ratio: 1 });
  await checkAccessibility(page);

  await tap.hasReceived('auth_success');
  await post(benPage, groups.choir, 'Rehearsal?');
  await expect(page.getByRole('navigation').getByRole('link', { name: /Messages/ })).toContainText('1');
  await expect(chip(page, 'Flat')).toBeChecked();

  await setTo(chip(page, 'All friends'), true);
  await goToTab(page, 'Calendar');
  await link(page, 'Together').click();
  await expect(chip(page, 'All friends')).toBeChecked();
  // The server draws the most active group, and the page must not then jump to another.
  await page.reload();
  await expect(chip(page, 'Choir')).toBeChecked();
});

test('a group that I have left is not opened again', async ({ page, ana, groups }) => {
  await page.goto(`/available?conversation=${groups.choir.id}`);
  await expect(names(page)).toHaveText(['You', 'Ben']);
  await call(page, 'DELETE', `/api/groups/${groups.choir.id}/members/${ana.id}`);
  await page.goto('/calendar');
  await link(page, 'Together').click();
  await expect(chip(page, 'Flat')).toBeChecked();
});

test('a day is green for both only if they share the time, and the keyboard plans from its hours', async ({
  page,
  benPage,
  groups,
}) => {
  await setBusy(page, [busy(1, 20, 23)]);
  await setBusy(benPage, [busy(1, 18, 20), busy(2, 18, 23)]);
  await page.goto(`/available?conversation=${groups.choir.id}&${fromTomorrow()}`);
  await expect(page.getByLabel('Kind of time')).toHaveValue('evenings');
  await expect(cellsOf(week(page), 'You')).toHaveText(Array(7).fill('Free'));
  await expect(cellsOf(week(page), 'Ben')).toHaveText(['Partly free', 'Busy', ...Array(5).fill('Free')]);
  await expect(dayButton(page, 3)).toHaveAccessibleName(/best day/);
  await page.getByLabel('Kind of time').selectOption('Any time');
  await expect(cellsOf(week(page), 'Ben')).toHaveText(Array(7).fill('Free'));

  await dayButton(page, 1).press('Enter');
  await expect(button(hours(page), '10:00')).toBeFocused();
  await checkAccessibility(page);
  await button(hours(page), '21:00').press('Enter');
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText(/21:00\s– 23:00 Without you/);
  await link(page, 'Plan this time').press('Enter');
  await expect(page.getByLabel('Start time')).toHaveValue('21:00');
});

test('someone who hides looks the same as someone with no calendar', async ({ page, ana, groups }) => {
  const { cleoPage } = groups;
  const shown = async () => {
    await page.goto(`/available?${fromTomorrow()}`);
    await expect(cellsOf(week(page), 'Cléo')).toHaveText(Array(7).fill('Unknown'));
    await expect(page.getByText('Nothing is known for Cléo.')).toBeVisible();
    await expect(bestTimes(page)).toContainText(Array(3).fill('2 are free, 1 unknown'));
    await expect(button(page, 'Ask them')).toBeEnabled();
    return page.getByRole('main').textContent();
  };
  const withNoCalendar = await shown();
  await call(cleoPage, 'PUT', `/api/friends/${ana.id}`, { sharing: 'nothing' });
  await setBusy(cleoPage, []);
  expect(await shown()).toBe(withNoCalendar);
});

test('a member who is not my friend shows as far as they share, on the group’s sheet too', async ({
  page,
  benPage,
  groups,
  otherBrowser,
}) => {
  const devPage = await otherBrowser();
  const dev = await join(devPage, 'Dev');
  await befriend(benPage, devPage);
  await setBusy(devPage, []);
  const { id } = groups.choir;
  await call(benPage, 'POST', `/api/groups/${id}/members`, { memberIds: [dev.id] });
  await page.goto(`/messages/group/${id}`);
  await button(page, 'Group details').click();
  await expect(cellsOf(week(page), 'Dev').last()).toHaveText('Unknown');
  await call(devPage, 'PUT', `/api/conversations/${id}`, { sharing: 'exact' });
  await expect(cellsOf(week(page), 'Dev').last()).toHaveText('Free');
  await openDay(page, 6);
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('All 3 are free');
  await page.goBack();
  await link(page, 'Best times').click();
  await expect(bestTimes(page).first()).toContainText('All 3 are free');
});

test('arrows and a swipe turn the weeks, but never into the past', async ({ page, groups: _ }) => {
  await page.goto('/available');
  await expect(button(page, 'Earlier dates')).toBeDisabled();
  await button(page, 'Later dates').press('Enter');
  await expect(dayButton(page, 7)).toBeVisible();
  await expect(button(page, 'Later dates')).toBeFocused();
  await expect(bestTimes(page).first()).toContainText(new RegExp(`^\\D+${inDays(7).day} `));

  const { y, height } = await week(page).boundingBox();
  const finger = await page.context().newCDPSession(page);
  for (const [type, x] of [['touchStart', 120], ['touchMove', 200], ['touchMove', 320], ['touchEnd']])
    await finger.send('Input.dispatchTouchEvent', { type, touchPoints: x ? [{ x, y: y + height / 2 }] : [] });
  await expect(button(page, 'Earlier dates')).toBeDisabled();

  await dates(page).click();
  await page.getByLabel('Starting').fill(`${inDays(15)}`);
  await page.goBack();
  await expect(dayButton(page, 21)).toBeVisible();
  await page.getByLabel('Kind of time').selectOption('Weekends');
  await expect(week(page).getByRole('button')).toHaveText(Array(4).fill(/^(Saturday|Sunday)/));
});

test('a vote asks for a title, says who will be asked, and sends only the ticked times', async ({ page, groups }) => {
  const polls = [];
  page.on('request', (request) => request.url().includes('/api/polls') && polls.push(request.postDataJSON()));
  await page.goto(`/available?${fromTomorrow()}`);
  await setTo(bestTimes(page).nth(1).getByRole('checkbox'), false);
  await button(page, 'Put 2 times to a vote').click();
  await expect(page.getByRole('dialog')).toContainText('Ben and Cléo will be asked. The poll is posted in “Flat”.');
  await button(page, 'Send the poll').click();
  await expect(page.getByLabel('What’s the plan?')).toHaveAccessibleDescription('Give it a title.');
  await checkAccessibility(page);
  expect(polls).toEqual([]);

  await page.getByLabel('What’s the plan?').fill('Raclette');
  await button(page, 'Send the poll').click();
  await expect(page.getByRole('heading', { name: 'Raclette' })).toBeVisible();
  expect(polls).toMatchObject([{ title: 'Raclette', conversationId: groups.flat.id }]);
  expect(polls[0].options.map(({ start }) => Date.parse(start))).toEqual(
    [1, 3].map((days) => Date.parse(parisTime(days, 18))),
  );
});

test('from a group, a friend outside it can be added', async ({ page, groups }) => {
  await page.goto(`/available?conversation=${groups.choir.id}`);
  await button(page, 'People').click();
  await button(page, 'Choose among all my friends').click();
  await setTo(page.getByRole('dialog').getByRole('checkbox', { name: 'Cléo' }), true);
  await checkAccessibility(page);
  await button(page, 'Done').click();
  await expect(chip(page, 'Ben and Cléo')).toBeChecked();
  await expect(names(page)).toHaveText(['You', 'Ben', 'Cléo']);
});
