import { expect } from '@playwright/test';
import { MAX_LOCATION_LENGTH, MAX_NAME_LENGTH, MAX_TITLE_LENGTH } from '#contract/limits.ts';
import { calendar, event, file, inDays } from './support/calendars.ts';
import { bubble, test, write } from './support/chat.ts';
import { call } from './support/fixtures.ts';
import { chooseInMenu, dayIn, host, meetCleo, openPeople } from './support/plans.ts';
import { busyTimes, button, card, confirmWeek, link, pickCalendar, setTo, toast } from './support/steps.ts';

const confirm = (page, name) => button(page.getByRole('alertdialog'), name).click();

test('a night out is created once, and an acceptance blocks the calendar', async ({ page, benPage, chat: _ }) => {
  await page.goto('/events');
  await link(page, 'Set a date').click();
  await button(page, 'Create the plan').click();
  await expect(page.getByLabel('Title')).toHaveAttribute('aria-invalid', 'true');
  await page.getByLabel('Title').fill('Night out');
  await page.getByLabel('Start date').fill(dayIn(5));
  await page.getByLabel('End date').fill(dayIn(4));
  await page.getByLabel('Start time').fill('22:00');
  await page.getByLabel('End time').fill('02:00');
  await setTo(page.getByRole('checkbox', { name: 'Ben' }), true);
  await button(page, 'Create the plan').click();
  await expect(page.getByLabel('End date')).toHaveAttribute('aria-invalid', 'true');
  await page.getByLabel('End date').fill(dayIn(5));
  await button(page, 'Create the plan').dblclick();
  await expect(page.getByRole('heading', { name: 'Night out' })).toBeVisible();
  expect(await call(page, 'GET', '/api/events')).toHaveLength(1);

  await benPage.goto('/');
  await benPage.getByRole('list', { name: 'Waiting for answers' }).getByRole('link', { name: 'Night out' }).click();
  await button(benPage, 'Going').click();
  await expect(card(page, 'Who’s coming')).toContainText('Going · 2');
  await benPage.goto(`/calendar?date=${dayIn(5)}`);
  await expect(card(benPage, 'Plans that day')).toContainText(/Night out.*22:00\s–\s0?2:00/);
  await expect(busyTimes(benPage)).toContainText('22:00');
  await expect(benPage.getByRole('button', { name: 'Night out', pressed: true })).toBeVisible();

  await chooseInMenu(page, 'Edit');
  await page.getByLabel('Start time').fill('21:00');
  await page.getByRole('switch', { name: 'Keep everyone’s answers' }).uncheck();
  await expect(page.getByText('everyone is asked to answer again')).toBeVisible();
  await button(page, 'Save').click();
  await expect(card(page, 'Who’s coming')).toContainText('No answer · 1');
});

test('a full plan has a waiting list, and people claim what to bring', async ({
  page,
  benPage,
  ben,
  chat: _,
  otherBrowser,
}) => {
  const cleoPage = await otherBrowser();
  const cleo = await meetCleo(page, cleoPage);
  const { id } = await host(page, { inviteeIds: [ben.id], capacity: 3, maxPlusOnes: 1, items: ['Wine'] });
  await benPage.goto(`/events/${id}`);
  await button(benPage, 'Going').click();
  await benPage.getByLabel('Bringing anyone?').selectOption('1');
  await button(benPage, 'I’ll bring it').click();
  await page.goto(`/events/${id}`);
  await expect(card(page, 'What to bring')).toContainText('Ben is bringing it');
  await button(page, 'Invite more friends').click();
  await setTo(page.getByRole('checkbox', { name: 'Cleo' }), true);
  await button(page, 'Invite').click();
  await expect(card(page, 'Who’s coming')).toContainText(cleo.lastName);

  await cleoPage.goto(`/events/${id}`);
  await button(cleoPage, 'Going').click();
  await expect(cleoPage.getByText('number 1 on the waiting list')).toBeVisible();
  await chooseInMenu(benPage, 'Leave this plan');
  await confirm(benPage, 'Leave this plan');
  await expect(benPage.getByText('Nothing planned yet')).toBeVisible();
  await expect(cleoPage.getByText('Places taken: 2 of 3')).toBeVisible();
});

test('one date of a series is answered, skipped, restored and moved alone', async ({ page, benPage, ben, chat: _ }) => {
  const daysOfWeek = [1, 2, 3, 4, 5, 6, 7];
  const { id } = await host(page, { inviteeIds: [ben.id], endDate: dayIn(7), isRecurring: true, daysOfWeek });
  const dates = card(benPage, 'Dates').getByRole('link');
  await benPage.goto(`/events/${id}`);
  await button(benPage, 'Going').click();
  await dates.nth(1).click();
  await button(benPage, 'Can’t go').click();
  await expect(dates).toHaveText([/Going$/, /Not going$/, /Going$/]);

  await page.goto(`/events/${id}?date=${dayIn(7)}`);
  await button(page, 'Call off this date').click();
  await confirm(page, 'Call off this date');
  await expect(dates.last()).toContainText('Called off');
  await button(page, 'Restore this date').click();
  await confirm(page, 'Restore this date');
  await expect(dates.last()).not.toContainText('Called off');
  await button(page, 'Move this date').click();
  await page.getByLabel('Start time').fill('18:00');
  await button(page, 'Save').click();
  await expect(dates).toHaveText([/19:00/, /19:00/, /18:00.*Moved/]);
});

test('someone whose clocks change on another date is warned', async ({ page, ana: _ }) => {
  const year = new Date().getFullYear() + 1;
  const dates = { startDate: `${year}-03-01`, endDate: `${year}-03-31` };
  const { id } = await host(page, { ...dates, startTime: '20:00', isRecurring: true, daysOfWeek: [7] });
  await call(page, 'PUT', '/api/user/settings', { timeZone: 'America/Toronto' });
  await page.goto(`/events/${id}`);
  await expect(page.getByText(/starts at 15:00 for you, not 14:00/)).toBeVisible();
  await expect(page.getByText(/20:00 in Paris/)).toBeVisible();
});

test('a plan is answered in the chat where it was posted, and has its own once others are invited', async ({
  otherBrowser,
  page,
  benPage,
  ana,
  chat,
}) => {
  const { id } = await host(page, { conversationId: chat.id });
  await benPage.goto(`/messages/${ana.id}`);
  const posted = bubble(benPage, 'Dinner');
  await expect(benPage.getByRole('link', { name: /Ana.*Plan “Dinner”/ }).first()).toBeVisible();
  await button(posted, 'Going').click();
  await expect(posted).toContainText('2 going');

  await page.goto(`/events/${id}`);
  await button(page, 'Chat').click();
  await expect(bubble(page, 'Dinner')).toBeVisible();
  const cleo = await meetCleo(page, await otherBrowser());
  await call(page, 'POST', `/api/events/${id}/people`, { inviteeIds: [cleo.id] });
  await page.goto(`/events/${id}`);
  await button(page, 'Chat').click();
  await write(page, 'Come hungry');
  await expect(benPage.getByRole('link', { name: /Dinner.*Ana: Come hungry/ }).first()).toBeVisible();
  await link(page, 'Open the plan').click();
  await chooseInMenu(page, 'Call it off');
  await confirm(page, 'Call it off');
  await expect(posted).toContainText('This plan has been called off');

  await page.route(`**/api/events/${id}`, (route) => route.abort());
  await chooseInMenu(page, 'Delete');
  await confirm(page, 'Delete');
  await expect(toast(page).filter({ hasText: 'Failed to delete event' })).toBeVisible();
  await page.unrouteAll();
  await chooseInMenu(page, 'Delete');
  await confirm(page, 'Delete');
  await expect(posted).toContainText('no longer available');
  await expect(button(posted, 'Join')).toHaveCount(0);
});

test('a plan takes parts of the day, or whole days', async ({ page, ana: _ }) => {
  await page.goto('/events');
  await link(page, 'Set a date').click();
  await page.getByLabel('Title').fill('Festival');
  await page.getByText('Part of day').click();
  await page.getByText('Morning').click();
  await page.getByLabel('Start date').fill(dayIn(5));
  await button(page, 'Create the plan').click();
  await expect(page.getByRole('main')).toContainText(/0?8:00\s–\s12:00 and 18:00\s–\s23:00/);
  await page.getByRole('button', { name: 'Add to my calendar' }).click();
  await expect(page.locator('a[href*="calendar/render"]')).toHaveCount(2);
  await button(page, 'Close').click();
  await chooseInMenu(page, 'Edit');
  await page.getByText('All day').click();
  await button(page, 'Save').click();
  await expect(page.getByRole('heading', { name: 'Festival' })).toBeVisible();
  expect((await call(page, 'GET', '/api/events'))[0].occurrences).toMatchObject([{ isAllDay: true }]);
});

test('the host removes someone, who cannot join again from the chat', async ({ page, benPage, ana, chat }) => {
  const { id } = await host(page, { conversationId: chat.id });
  await benPage.goto(`/messages/${ana.id}`);
  await page.goto(`/events/${id}`);
  await button(page, 'Remove Ben').click();
  await confirm(page, 'Remove');
  await expect(card(page, 'Who’s coming')).not.toContainText('Ben');
  await expect(bubble(benPage, 'Dinner')).toContainText('The host took you off this plan');
  await expect(button(benPage, 'Join')).toHaveCount(0);
});

test('a plan goes out to calendars, by a link and by a feed that can be reset', async ({ page, ana: _ }) => {
  const { id, occurrences } = await host(page, { title: 'Fish & chips' });
  await page.goto(`/events/${id}`);
  await page.getByRole('button', { name: 'Add to my calendar' }).click();
  const { searchParams } = new URL(await link(page, 'Copy to Google').getAttribute('href'));
  expect(searchParams.get('text')).toBe('Fish & chips');
  expect(searchParams.get('dates')).toMatch(new RegExp(`^${occurrences[0].start.slice(0, 19).replace(/[-:]/g, '')}Z/`));

  await page.goto('/events');
  await page.getByRole('button', { name: 'Your plans in your calendar' }).click();
  const url = await page.getByLabel('Private address').inputValue();
  expect(await (await page.request.get(url)).text()).toContain('Fish & chips');
  await button(page, 'Reset the address').click();
  await confirm(page, 'Reset the address');
  await expect(page.getByLabel('Private address')).not.toHaveValue(url);
  expect((await page.request.get(url)).status()).toBe(404);
});

test('answering beside someone I blocked asks first', async ({ page, benPage, ben, chat: _, otherBrowser }) => {
  const cleoPage = await otherBrowser();
  const cleo = await meetCleo(page, cleoPage);
  await call(benPage, 'PUT', `/api/blocks/${cleo.id}`);
  const { id } = await host(page, { inviteeIds: [ben.id, cleo.id] });
  await benPage.goto(`/events/${id}`);
  await button(benPage, 'Going').click();
  await expect(benPage.getByRole('alertdialog')).toContainText('Someone you blocked is invited');
  expect((await call(benPage, 'GET', `/api/events/${id}`)).myStatus).toBe('invited');
  await confirm(benPage, 'Answer anyway');
  await expect(card(benPage, 'Who’s coming')).toContainText('Going · 2');
});

test('a later calendar entry is shown as a clash, with a way to other times', async ({ page, ben, chat: _ }) => {
  await host(page, { inviteeIds: [ben.id] });
  await page.goto(`/calendar?date=${dayIn(5)}`);
  await pickCalendar(page, file('work.ics', calendar('Work', [event({ date: inDays(5), from: 18, to: 20 })])));
  await button(page, 'Import busy times').click();
  await confirmWeek(page);
  await page.getByRole('link', { name: 'Clashes with your calendar' }).click();
  await expect(link(page, 'Find other times')).toHaveAttribute('href', `/available?with=${ben.id}`);
});

test('the longest unbroken texts fit a narrow phone, and a crowd is folded', async ({
  page,
  ana: _,
  playwright,
  baseURL,
}) => {
  const [title, location] = [MAX_TITLE_LENGTH, MAX_LOCATION_LENGTH].map((length) => 'W'.repeat(length));
  const name = 'W'.repeat(MAX_NAME_LENGTH);
  const { id } = await host(page, { title, location, description: location, items: [name] });
  const { guestUrl } = await call(page, 'PUT', `/api/events/${id}/guest-link`);
  for (let count = 0; count < 8; count++) {
    const guest = { request: await playwright.request.newContext({ baseURL }) };
    await call(guest, 'PUT', `/api/guest/${guestUrl.split('/').at(-1)}/answer`, { name, status: 'accepted' });
    await guest.request.dispose();
  }
  await page.setViewportSize({ width: 320, height: 640 });
  for (const path of ['/events', `/calendar?view=week&date=${dayIn(5)}`, `/events/${id}`]) {
    await page.goto(path);
    await expect(page.getByText(title).first()).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(320);
  }
  const people = (await openPeople(page)).getByRole('listitem');
  await expect(people).toHaveCount(8);
  await button(page, 'Show all 9').press('Enter');
  await expect(people).toHaveCount(9);
  await expect(button(page, 'Show fewer')).toBeFocused();
});

test('a friend who is ticked and then ends the friendship does not stop the others’ invitation', async ({
  page,
  benPage,
  chat: _,
  otherBrowser,
}) => {
  const cleo = await meetCleo(page, await otherBrowser());
  const { id } = await host(page, { inviteeIds: [] });
  await page.goto(`/events/${id}`);
  await button(page, 'Invite more friends').click();
  for (const name of ['Ben', 'Cleo']) await setTo(page.getByRole('checkbox', { name }), true);
  await call(benPage, 'DELETE', `/api/friends/${(await call(page, 'GET', '/api/auth/user')).id}`);
  await expect(page.getByRole('checkbox', { name: 'Ben' })).toBeHidden();
  await button(page, 'Invite').click();
  await expect(card(page, 'Who’s coming')).toContainText(cleo.lastName);
});
