import { expect } from '@playwright/test';
import { createPoll, offers, tapDays } from './support/asking.ts';
import { inDays } from './support/calendars.ts';
import { test as base, befriend, call, join } from './support/fixtures.ts';
import { dayIn, host } from './support/plans.ts';
import { parisTime, setBusy } from './support/polls.ts';
import { busyTimes, button, card, exactTimes, link, setTo, toast } from './support/steps.ts';
import { cellsOf, chooseHour, hours, openDay } from './support/together.ts';

const DAY = 3;
const MEETING = { start: parisTime(DAY, 14), end: parisTime(DAY, 16) };
const HIDES_MEETING = /This hides: busy (.* )?14:00\s?–\s?16:00/;
const NIGHTS = {
  shifts: [{ id: 'night', name: 'Night', from: '21:00', to: '07:00', restMinutes: 480 }],
  cycle: { firstDate: dayIn(0), lastDate: null, days: ['night'] },
  stamps: [],
};

const slot = (page, name) => page.getByRole('button', { name: new RegExp(`^${name}`) });
const radio = (page, name) => page.getByRole('dialog').getByRole('radio', { name, exact: true });
const notFree = (scope) => scope.getByRole('list', { name: 'Not free then' }).getByRole('listitem');

async function friendOf(page, otherBrowser, name) {
  const theirs = await otherBrowser();
  const { id } = await join(theirs, name);
  await befriend(page, theirs);
  return Object.assign(theirs, { userId: id });
}

const test = base.extend({
  nora: async ({ page, otherBrowser }, use) => {
    await join(page);
    const nora = await friendOf(page, otherBrowser, 'Nora');
    for (const person of [page, nora]) await setBusy(person, []);
    await call(nora, 'PUT', '/api/routine/rota', NIGHTS);
    await use(nora);
  },
});

test.describe('with a meeting from 14:00 to 16:00', () => {
  test.beforeEach(async ({ page }) => {
    await join(page);
    await setBusy(page, [MEETING]);
    await page.goto(`/calendar?date=${dayIn(DAY)}`);
    await expect(slot(page, 'Afternoon')).toContainText('Partly free');
  });

  test('a note changes no status, and taps go to busy and back without losing it', async ({ page }) => {
    await button(page, 'Edit the afternoon').click();
    await expect(page.getByRole('radio', { name: 'As my calendar says' })).toBeChecked();
    await page.getByLabel('Note').fill('Coffee?');
    await button(page, 'Save').click();
    await expect(slot(page, 'Afternoon')).toContainText('Partly free“Coffee?”');
    await expect(busyTimes(page)).toHaveText([/14:00\s– 16:00/]);

    await slot(page, 'Afternoon').click();
    await expect(busyTimes(page)).toHaveText([/12:00\s– 18:00/]);
    await slot(page, 'Afternoon').click();
    await expect(busyTimes(page)).toHaveText([/14:00\s– 16:00/]);
    await expect(slot(page, 'Afternoon')).toContainText('Partly free“Coffee?”');
  });

  test('two quick taps, on a line that holds the first, leave the calendar’s answer', async ({ page }) => {
    const held = new Promise((resolve) => page.route('**/api/availability/slots', resolve, { times: 1 }));
    await slot(page, 'Afternoon').click();
    await expect(slot(page, 'Afternoon')).toContainText('Busy');
    await slot(page, 'Afternoon').click();
    await expect(slot(page, 'Afternoon')).toContainText('Partly free');
    const cleared = page.waitForResponse((response) => response.request().postData()?.includes('"status":null'));
    await (await held).continue();
    await cleared;
    await page.reload();
    await expect(busyTimes(page)).toHaveText([/14:00\s– 16:00/]);
  });

  test('marking the slot free says what it hides before, after and for as long as it does', async ({ page }) => {
    await button(page, 'Edit the afternoon').click();
    await setTo(radio(page, 'Free'), true);
    await expect(page.getByRole('dialog')).toContainText(HIDES_MEETING);
    await button(page, 'Save').click();
    await expect(toast(page)).toContainText(HIDES_MEETING);
    await expect(slot(page, 'Afternoon')).toContainText(HIDES_MEETING);
    await button(toast(page), 'Undo').click();
    await expect(busyTimes(page)).toHaveText([/14:00\s– 16:00/]);
  });

  test('a page that is out of date keeps a note from another device, and still says what a mark hides', async ({
    page,
  }) => {
    await page.routeWebSocket('**/ws', () => {});
    await page.reload();
    await expect(slot(page, 'Morning')).toContainText('Free');
    await setBusy(page, [MEETING, { start: parisTime(DAY, 9), end: parisTime(DAY, 10) }]);
    await call(page, 'PUT', '/api/availability/slots', { date: dayIn(DAY), slot: 'morning', note: 'Brunch?' });
    await button(page, 'Edit the morning').click();
    await setTo(radio(page, 'Free'), true);
    await button(page, 'Save').click();
    await expect(toast(page)).toContainText(/This hides: busy 09:00\s–\s10:00/);
    await button(toast(page), 'Undo').click();
    await expect(slot(page, 'Morning')).toContainText('Partly free“Brunch?”');
  });

  test('undoing several slots puts back the marks that they had, even after a lost reply', async ({ page }) => {
    await call(page, 'PUT', '/api/availability/slots', {
      date: dayIn(DAY),
      slot: 'evening',
      status: 'busy',
      note: 'Gym',
    });
    await expect(slot(page, 'Evening')).toContainText('Gym');
    await button(page, 'Several days').click();
    const day = inDays(DAY);
    const name = new RegExp(` ${day.day} ${day.toLocaleString('en-GB', { month: 'long' })}`);
    await page.getByRole('dialog').getByRole('button', { name }).click();
    await expect(page.getByRole('dialog')).toContainText(HIDES_MEETING);
    await page.route('**/slots/many', (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await button(page, 'Set 3 slots').click();
    await expect(toast(page)).toContainText(HIDES_MEETING);
    await expect(slot(page, 'Evening')).toContainText('Free“Gym”');
    await button(toast(page), 'Undo').click();
    await expect(busyTimes(page)).toHaveText([/14:00\s– 16:00/, /18:00\s– 23:00/]);
    await expect(slot(page, 'Evening')).toContainText('Busy“Gym”');
  });

  test('a whole day marked free keeps its night, says what it hides, and can be undone', async ({ page }) => {
    await button(page, 'Time away').click();
    await setTo(radio(page, 'Free'), true);
    await expect(page.getByRole('dialog').getByText('This hides')).toHaveText(new RegExp(`${HIDES_MEETING.source}$`));
    await button(page, 'Save').click();
    await expect(exactTimes(page)).toHaveText([/Unavailable/, /08:00\s– 23:00Free/, /Unavailable/]);
    await button(toast(page), 'Undo').click();
    await expect(busyTimes(page)).toHaveText([/14:00\s– 16:00/]);
  });

  test('a holiday’s note shows once a day, abroad too, and does not stay on a tapped slot', async ({
    page,
    otherBrowser,
  }) => {
    const days = { firstDate: dayIn(DAY - 1), lastDate: dayIn(DAY + 1), status: 'unavailable', note: 'Skiing' };
    const holiday = await call(page, 'POST', '/api/availability/ranges', days);
    const ben = await friendOf(page, otherBrowser, 'Ben');
    await call(ben, 'PUT', '/api/user/settings', { timeZone: 'America/New_York' });
    await ben.goto(`/friend-calendar/${(await call(page, 'GET', '/api/auth/user')).id}?date=${dayIn(DAY)}`);
    await expect(ben.getByText('“Skiing”')).toHaveText(['All day“Skiing”']);

    await expect(slot(page, 'Evening')).toContainText('Unavailable');
    await slot(page, 'Evening').click();
    await expect(toast(page)).toContainText(/This hides: unavailable 18:00\s–\s23:00/);
    await call(page, 'DELETE', `/api/availability/ranges/${holiday.id}`);
    await expect(busyTimes(page)).toHaveText([/14:00\s– 16:00/]);
    await expect(page.getByText('Skiing')).toHaveCount(0);
  });
});

test('who is free answers for each day of the weekend, and shows what a friend is up for now', async ({
  page,
  otherBrowser,
}) => {
  await join(page);
  const [ben, cleo] = [await friendOf(page, otherBrowser, 'Ben'), await friendOf(page, otherBrowser, 'Cleo')];
  for (const friend of [ben, cleo]) await setBusy(friend, []);
  const until = new Date(Date.now() + 3_600_000).toISOString();
  await call(cleo, 'PUT', '/api/availability/free-until', { until, note: 'Pub?' });
  await page.goto('/available');
  const rows = card(page, 'Who’s free?').getByRole('listitem');
  await expect(rows.filter({ hasText: 'Cleo' })).toContainText(/Free until .*“Pub\?”/);

  // It is asked on the Wednesday of next week, whatever today is.
  const friday = 12 - inDays(0).dayOfWeek;
  const back = new Date(Date.parse(parisTime(friday + 2, 22)) + 1_800_000).toISOString();
  await call(ben, 'POST', '/api/availability/ranges', { from: parisTime(friday, 9), to: back, status: 'unavailable' });
  await setBusy(cleo, [{ start: parisTime(friday + 2, 8), end: parisTime(friday + 2, 14) }]);
  await page.clock.setSystemTime(Date.parse(parisTime(friday - 2, 10)));
  await page.reload();
  await setTo(page.getByRole('radio', { name: 'Weekend' }), true);
  await expect(rows).toHaveText([
    /^Cleo.*Sun 14:00\s– 23:00Sat FreeSun Partly free$/,
    /^Ben.*Sat UnavailableSun Unavailable$/,
  ]);
});

test('a friend who sees slots is told that one is partly free', async ({ page, otherBrowser }) => {
  const { id } = await join(page);
  const ben = await friendOf(page, otherBrowser, 'Ben');
  await call(ben, 'PUT', `/api/friends/${id}`, { sharing: 'slots' });
  await setBusy(ben, [MEETING]);
  await setBusy(page, [
    { start: parisTime(0, 0), end: parisTime(DAY, 12) },
    { start: parisTime(DAY, 14), end: parisTime(20, 0) },
  ]);
  await page.goto('/available');
  await expect(page.getByRole('list', { name: 'Best times' })).toContainText('1 is free, 1 partly free');
  await openDay(page, DAY);
  await expect(cellsOf(hours(page), 'Ben').filter({ hasText: 'Partly free' })).toHaveCount(6);
  await page.goto(`/friend-calendar/${ben.userId}?date=${dayIn(DAY)}`);
  await expect(exactTimes(page).nth(2)).toHaveText(/12:00\s– 18:00Partly free/);
});

test.describe('with a friend on nights', () => {
  test('the last free hour of a day gives a plan that ends before the shift', async ({ page, nora: _ }) => {
    await page.goto('/available');
    await openDay(page, 6);
    await chooseHour(page, 20);
    await link(page, 'Plan this time').click();
    await expect(page.getByLabel('Start time')).toHaveValue('19:00');
    await expect(page.getByText('Everyone is free then')).toBeVisible();

    await page.getByLabel('End time').fill('22:00');
    await expect(notFree(page)).toHaveText([/^Nora Busy · .*21:00\s?–\s?22:00/]);
    await setTo(page.getByRole('radio', { name: 'All day' }), true);
    await expect(page.getByText('Everyone is free then')).toBeHidden();
    await expect(notFree(page)).toHaveText([/^Nora Unavailable/]);
    await setTo(page.getByRole('radio', { name: 'Exact times' }), true);
    await setTo(page.getByRole('switch', { name: 'Repeat' }), true);
    await expect(notFree(page)).toHaveText([/^Nora Busy · on (\d+) of \1 dates/]);
  });

  test('changing a plan, or one of its dates, says who is not free, and the plan is not in its own way', async ({
    page,
    nora,
  }) => {
    const times = { startTime: '18:00', endTime: '20:00', endDate: dayIn(12) };
    const series = { ...times, isRecurring: true, daysOfWeek: [inDays(5).dayOfWeek], inviteeIds: [nora.userId] };
    const { id } = await host(page, series);
    await call(nora, 'PUT', `/api/events/${id}/rsvp`, { status: 'accepted' });
    await page.goto(`/events/${id}/edit`);
    await page.getByLabel('End time').fill('21:30');
    await expect(notFree(page)).toHaveText([/^Nora Busy · on 2 of 2 dates/]);

    await page.goto(`/events/${id}?date=${dayIn(5)}`);
    await button(page, 'Move this date').click();
    await page.getByLabel('Start time').fill('14:00');
    await expect(notFree(page)).toHaveText([/^Nora Unavailable · .*14:00\s?–\s?15:00/]);
  });

  test('a poll says who is not free as a time is added, in its list, and as it is chosen', async ({ page, nora }) => {
    await page.goto(`/polls/new?with=${nora.userId}&title=Drinks`);
    await tapDays(page, 4);
    await offers(page).click();
    await page.getByRole('dialog').getByLabel('To', { exact: true }).fill('23:00');
    await expect(notFree(page.getByRole('dialog'))).toHaveText([/^Nora Busy/]);
    await button(page, 'Done').click();
    await expect(notFree(page.locator('form'))).toHaveText([/^Nora Busy/]);
    await createPoll(page);
    await button(page, 'Set this date').click();
    await expect(notFree(page.getByRole('alertdialog'))).toHaveText([/^Nora Busy/]);
  });
});
