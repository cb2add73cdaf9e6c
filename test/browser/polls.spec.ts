import { expect } from '@playwright/test';
import { checkAccessibility } from './support/accessibility.ts';
import { createPoll, offers, tapDays } from './support/asking.ts';
import { inDays } from './support/calendars.ts';
import { test } from './support/chat.ts';
import { withoutSnapshots } from './support/device.ts';
import { befriend, call, join } from './support/fixtures.ts';
import { chooseInMenu } from './support/plans.ts';
import {
  addTime,
  evening,
  hourIn,
  options,
  PHONE,
  parisTime,
  pick,
  results,
  setBusy,
  showOption,
  voterRows,
  yesTo,
} from './support/polls.ts';
import { busyTimes, button, card, link, setTo } from './support/steps.ts';
import { chooseHour, dates, openDay, sendPoll } from './support/together.ts';

const times = (page, name = 'Best times') => page.getByRole('list', { name }).locator('> li');

test('three accounts in Paris, London and Montreal go from a group chat to a plan that blocks all three calendars', async ({
  page,
  ana: _,
  benPage,
  ben,
  otherBrowser,
}) => {
  const cleoPage = await otherBrowser(PHONE);
  const cleo = await join(cleoPage, 'Cléo');
  const everyone = [
    [page, 'Europe/Paris'],
    [benPage, 'Europe/London'],
    [cleoPage, 'America/Montreal'],
  ];
  for (const [one, timeZone] of everyone) {
    await call(one, 'PUT', '/api/user/settings', { timeZone });
    await setBusy(one, []);
  }
  for (const one of [benPage, cleoPage]) await befriend(page, one);
  const group = await call(page, 'POST', '/api/groups', { name: 'Cousins', memberIds: [ben.id, cleo.id] });
  for (const [one] of everyone) await one.goto(`/messages/group/${group.id}`);

  await link(page, 'Find a time').click();
  await page.getByLabel('Kind of time').selectOption('Evenings');
  await dates(page).click();
  await page.getByLabel('Starting').fill(inDays(2).toString());
  await page.reload();
  for (const text of ['All 3 are free', 'in London', 'in Montreal'])
    await expect(times(page)).toContainText([text, text, text]);
  await checkAccessibility(page);
  await sendPoll(page, 'Family call');
  await expect(options(page)).toHaveText(Array(3).fill(/Your calendar is free/));
  await expect(options(page)).toHaveText(Array(3).fill(/No answer/));
  await expect(card(page, 'Who’s invited').getByRole('listitem')).toHaveCount(3);

  // The card reaches the open chats, and is answered there.
  await button(options(benPage).nth(0), 'No').click();
  for (const [one] of everyone) await yesTo(one, 1).click();
  await expect(voterRows(page).filter({ hasText: 'Ben' }).getByRole('cell').first()).toHaveText('No');
  await expect(results(page)).toContainText(/In the lead.*All 3 who answered can come/);
  await expect(options(benPage).nth(1)).toContainText('3 yes');
  await checkAccessibility(page);
  await checkAccessibility(cleoPage);
  const { start, end } = (await call(page, 'GET', `/api${new URL(page.url()).pathname}`)).options[1];
  await pick(page, 1);

  for (const [one, timeZone] of everyone) {
    await expect(options(one)).toHaveCount(0);
    await one.goto(`/calendar?date=${new Date(start).toLocaleDateString('en-CA', { timeZone })}`);
    await expect(busyTimes(one)).toContainText([`${hourIn(timeZone, start)} – ${hourIn(timeZone, end)}`]);
  }
});

test('an only friend starts chosen and can be unticked, and times leave an hour’s notice', async ({
  page,
  chat: _,
}) => {
  const opened = Date.now();
  await withoutSnapshots(page);
  const question = page.waitForRequest('**/api/suggestions');
  await page.goto('/available');
  expect(Date.parse((await question).postDataJSON().from) - opened).toBeGreaterThan(59 * 60_000);
  await expect(times(page)).toHaveCount(3);
  await button(page, 'People').click();
  await setTo(page.getByRole('dialog').getByRole('checkbox', { name: 'Ben' }), false);
  await expect(page.getByText('Choose who you’d like to see.')).toBeVisible();
});

test('when nothing fits, the closest times name who is missing, and that person can be made optional', async ({
  page,
  benPage,
  ben,
  chat: _,
  otherBrowser,
}) => {
  const cleoPage = await otherBrowser();
  const cleo = await join(cleoPage, 'Cléo');
  await befriend(benPage, cleoPage);
  const ana = await call(page, 'GET', '/api/auth/user');
  const group = await call(benPage, 'POST', '/api/groups', { name: 'Club', memberIds: [ana.id, cleo.id] });
  await setBusy(page, []);
  await setBusy(cleoPage, []);
  await setBusy(benPage, [{ start: parisTime(0, 0), end: parisTime(20, 0) }]);

  await page.goto(`/available?conversation=${group.id}&title=Picnic&minutes=45&item=Bread&from=${inDays(2)}`);
  // Cléo is free, but is no friend of Ana's and shares nothing with the group.
  await expect(times(page, 'What comes closest').first()).toContainText('1 is free, 1 unknown · Without Ben');
  await button(page, 'People').click();
  await page.getByText('Is anyone optional?').click();
  await setTo(page.getByRole('group', { name: 'Optional', exact: true }).getByLabel('Ben'), true);
  await expect(page).toHaveURL(new RegExp(`optional=${ben.id}`));
  await button(page, 'Done').click();
  await expect(times(page)).toHaveCount(3);

  await openDay(page, 3);
  await chooseHour(page, 12);
  await link(page, 'Plan this time').click();
  const params = new URL(page.url()).searchParams;
  expect(Object.fromEntries(params)).toMatchObject({ title: 'Picnic', item: 'Bread', conversation: group.id });
  expect(Date.parse(params.get('end')) - Date.parse(params.get('start'))).toBe(45 * 60_000);
  await expect(page.getByRole('textbox').first()).toHaveValue('Picnic');
});

test('anyone adds a time, the host removes one, and the terms are said in words', async ({
  page,
  benPage,
  ben,
  chat: _,
}) => {
  await setBusy(benPage, [evening(4)]);
  const { start, end } = evening(4);
  await page.goto(`/polls/new?title=Dinner&with=${ben.id}&option=${start}/${end}&option=nonsense`);
  await expect(offers(page)).toHaveCount(1);
  await page.getByText('More options').click();
  await page.getByLabel('Yeses needed').fill('2');
  await button(page, 'Create the poll').click();
  await expect(page.getByText('Set a deadline too')).toBeVisible();
  await checkAccessibility(page);
  await page.getByLabel('Deadline').fill(`${inDays(2)}T18:00`);
  await createPoll(page);
  await expect(page.getByText(/It’s on if 2 say yes by .* at 18:00/)).toBeVisible();

  await benPage.goto(page.url());
  await expect(options(benPage)).toContainText(['Your calendar is busy']);
  await expect(button(benPage, 'Set this date')).toHaveCount(0);
  await addTime(benPage, 4);
  await expect(benPage.getByText('That time is already in the poll.')).toBeVisible();
  await tapDays(benPage, 6);
  await button(benPage, 'Add this time').click();
  await expect(options(page)).toHaveCount(2);
  await showOption(page, 0);
  await results(page)
    .getByRole('button', { name: /^Remove/ })
    .click();
  await button(page.getByRole('alertdialog'), 'Remove').click();
  await expect(options(benPage)).toHaveText([/Your calendar is free/]);

  await chooseInMenu(page, 'Edit');
  await page.getByLabel('Title').fill('Raclette');
  await page.getByLabel('Yeses needed').fill('');
  await button(page, 'Save').click();
  await expect(benPage.getByRole('heading', { name: 'Raclette' })).toBeVisible();
  await expect(benPage.getByText(/Answer by .* Ana chooses the date/)).toBeVisible();
});
