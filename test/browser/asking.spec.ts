import { expect } from '@playwright/test';
import { checkAccessibility } from './support/accessibility.ts';
import { createPoll, day, offers, tapDays } from './support/asking.ts';
import { inDays } from './support/calendars.ts';
import { test } from './support/chat.ts';
import { call, join } from './support/fixtures.ts';
import { chooseInMenu, dayIn, meetCleo } from './support/plans.ts';
import { evening, PHONE, parisTime, results, setBusy } from './support/polls.ts';
import { button } from './support/steps.ts';

const choose = (page, name) => page.getByRole('radio', { name }).check();
const pollOn = (page) => call(page, 'GET', `/api${new URL(page.url()).pathname}`);
const timesOf = ({ options }) =>
  options.map(({ start, end, firstDate, lastDate }) =>
    firstDate ? [firstDate, lastDate] : [start, end].map((text) => new Date(text).toISOString()),
  );

test('from a chat, the month shows who is free, and any date can be adjusted', async ({
  page,
  benPage,
  ben,
  chat: _,
  otherBrowser,
}) => {
  const cleoPage = await otherBrowser();
  const cleo = await meetCleo(page, cleoPage);
  await setBusy(page, [evening(5)]);
  await setBusy(benPage, [evening(4)]);
  await setBusy(cleoPage, []);
  await call(cleoPage, 'PUT', `/api/friends/${(await call(page, 'GET', '/api/auth/user')).id}`, { sharing: 'nothing' });
  const group = await call(page, 'POST', '/api/groups', { name: 'Cousins', memberIds: [ben.id, cleo.id] });
  await page.goto(`/messages/group/${group.id}`);
  await button(page, 'Add to the chat').click();
  await page.getByRole('link', { name: 'Ask when' }).click();
  await page.getByLabel('What’s the plan?').fill('Raclette');

  // Cleo is free, but shares nothing, so she is never counted.
  await expect(day(page, 3)).toHaveAccessibleName(/you: Free, 2 of 3 .*1 unknown$/);
  await expect(day(page, 4)).toHaveAccessibleName(/you: Free, 1 of 3 /);
  await expect(day(page, 5)).toHaveAccessibleName(/you: Busy, 1 of 3 /);
  await page.getByLabel('From').fill('12:00');
  await expect(page.getByLabel('To', { exact: true })).toHaveValue('14:00');
  await expect(day(page, 5)).toHaveAccessibleName(/you: Free, 2 of 3 /);

  await tapDays(page, 3, 4, 5, 6, 6);
  const dialog = page.getByRole('dialog');
  await offers(page).nth(1).click();
  await button(dialog, 'Another time that day').click();
  await dialog.getByLabel('From').fill('19:00');
  await expect(dialog.getByRole('listitem')).toHaveText([/^Ben Busy/]);
  await checkAccessibility(page);
  await button(dialog, 'Done').click();
  await offers(page).last().click();
  await dialog.getByRole('switch', { name: 'All day' }).check();
  await button(dialog, 'Done').click();
  await page.getByText('More options').click();
  await page.getByRole('switch', { name: 'Hide answers' }).check();
  await checkAccessibility(page);

  expect(await createPoll(page)).toContain('/g/');
  const poll = await pollOn(page);
  expect(poll).toMatchObject({ conversationId: group.id, hidesAnswers: true, replies: { asked: 3 } });
  expect(timesOf(poll)).toEqual([
    [parisTime(3, 12), parisTime(3, 14)],
    [parisTime(4, 12), parisTime(4, 14)],
    [parisTime(4, 19), parisTime(4, 21)],
    [dayIn(5), dayIn(5)],
  ]);
  await page.goBack();
  await expect(page.getByRole('log')).toContainText('Raclette');
});

test('ranges of days are the same dates for a guest far to the west, who adds one', async ({ page, otherBrowser }) => {
  await join(page);
  await page.goto('/polls/new?title=Trip');
  await choose(page, 'Several days');
  await tapDays(page, 4, 6);
  await day(page, 11).dragTo(day(page, 13));
  await expect(offers(page)).toHaveCount(2);
  await page.getByLabel('Place (optional)').fill('Étretat');
  page.once('dialog', (question) => question.accept());
  await page.reload();
  await expect(page.getByLabel('Place (optional)')).toHaveValue('Étretat');
  await expect(offers(page)).toHaveCount(2);
  const url = await createPoll(page);

  const guest = await otherBrowser({ ...PHONE, timezoneId: 'America/Los_Angeles' });
  const { options } = await pollOn(page);
  await call(guest, 'PUT', `${new URL(url).pathname.replace('/g/', '/api/guest/')}/answer`, {
    name: 'Zoé',
    votes: [{ optionId: options[0].id, vote: 'yes' }],
  });
  await guest.goto(url);
  await expect(guest.getByText(/^Whole days/)).toBeVisible();
  await expect(results(guest)).toContainText(new RegExp(`\\b${inDays(4).day}\\b.*–.*\\b${inDays(6).day}\\b`));
  await button(guest, 'Add a time').tap();
  await expect(day(guest, 5)).toHaveAccessibleName(/already in the poll$/);
  await tapDays(guest, 18, 20);
  await checkAccessibility(guest);
  await button(guest, 'Add this time').tap();
  await expect(guest.getByRole('dialog')).toBeHidden();
  expect(timesOf(await pollOn(page))).toEqual([4, 11, 18].map((first) => [dayIn(first), dayIn(first + 2)]));
});

test('the same form makes a grid, refuses too many days, and its host changes it later', async ({ page }) => {
  await join(page);
  await page.goto('/polls/new?title=Rehearsal');
  await tapDays(page, 20);
  await choose(page, 'Paint free time');
  await expect(day(page, 20)).toHaveAttribute('aria-pressed', 'true');
  const shown = page.getByRole('grid').getByRole('button', { disabled: false });
  for (const _ of [1, 2]) {
    await button(page, 'Later weeks').click();
    await shown.first().dragTo(shown.last());
  }
  await button(page, 'Create the poll').click();
  await expect(page.getByRole('alert')).toHaveText('A grid holds 62 days at most. Take 23 days away.');
  await button(page, 'Clear the 85 days chosen').click();
  for (const _ of [1, 2]) await button(page, 'Earlier weeks').click();

  await button(page, 'Next week').click();
  await page.getByLabel('To', { exact: true }).fill('11:00');
  await button(page, 'Create the poll').click();
  await expect(page.getByRole('alert')).toContainText('The plan is too long for these days and hours');
  await page.getByLabel('To', { exact: true }).fill('18:00');
  await page.getByLabel('Paint in steps of').selectOption('30');
  await page.getByLabel('The plan lasts').selectOption('90');
  await checkAccessibility(page);
  await createPoll(page);
  const { grid } = await pollOn(page);
  expect(grid).toMatchObject({
    dates: Array(7).fill(expect.any(String)),
    startTime: '10:00',
    endTime: '18:00',
    stepMinutes: 30,
    minutes: 90,
  });

  await chooseInMenu(page, 'Edit');
  await tapDays(page, 20);
  await page.getByLabel('Paint in steps of').selectOption('Whole days');
  await button(page, 'Save').click();
  await expect(page).not.toHaveURL(/edit/);
  const dates = [...grid.dates, dayIn(20)];
  expect((await pollOn(page)).grid).toMatchObject({ dates, startTime: null, stepMinutes: 1440, minutes: 1440 });
});
