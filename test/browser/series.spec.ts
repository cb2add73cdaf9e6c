import { expect } from '@playwright/test';
import { checkAccessibility } from './support/accessibility.ts';
import { test } from './support/chat.ts';
import { call } from './support/fixtures.ts';
import { chooseInMenu, dayIn, host, openPeople } from './support/plans.ts';
import { button, card, link } from './support/steps.ts';

const datesOn = (page) => card(page, 'Dates').getByRole('listitem');
const answer = (page, name) => button(page.getByRole('group', { name: 'Your answer' }), name);

/** Three dates, a week apart, from `first` days from now. */
function weekly(first) {
  const daysOfWeek = [new Date(dayIn(first)).getUTCDay() || 7];
  return { title: 'Padel', startDate: dayIn(first), endDate: dayIn(first + 14), isRecurring: true, daysOfWeek };
}

test('a member answers a moved date, then every date, and the host misses one', async ({
  page,
  benPage,
  ben,
  chat: _,
}) => {
  const { id } = await host(page, { ...weekly(5), inviteeIds: [ben.id], capacity: 4, maxPlusOnes: 1 });
  const path = `/events/${id}`;
  await call(benPage, 'PUT', `/api${path}/rsvp`, { status: 'accepted', plusOnes: 1 });

  await page.goto(`${path}?date=${dayIn(12)}`);
  await button(page, 'Move this date').click();
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(datesOn(page).nth(1)).toContainText('3 of 4 places');
  await button(page, 'Move this date').click();
  await page.getByLabel('Start date').fill(dayIn(13));
  await button(page, 'Save').click();
  await expect(datesOn(page).nth(1)).toContainText(/1 of 4 places.*Moved/);

  await benPage.goto(path);
  await expect(benPage.getByText(/day \d+ \w+.* has moved to .*Can you come\?/)).toBeVisible();
  await benPage.goto('/');
  await link(benPage.getByRole('list', { name: 'Waiting for answers' }), 'Answer').click();
  await expect(benPage).toHaveURL(`${path}?date=${dayIn(12)}`);
  await expect(benPage.getByText(/^Instead of \w+day/)).toBeVisible();
  await answer(benPage, 'Going').click();
  await expect(datesOn(benPage)).toContainText(['Going', 'Going', 'Going']);

  await page.goto(`${path}?date=${dayIn(5)}`);
  await answer(page, 'Can’t go').click();
  await expect(datesOn(page).first()).toContainText(/2 of 4 places.*Not going/);
  await link(benPage, 'Whole series').click();
  const people = await openPeople(benPage);
  await expect(people).toContainText(/Going · 2.*Ben.*Not going · 1.*Ana/);
  await benPage.keyboard.press('Escape');
  await answer(page, 'Going').click();
  await page.getByLabel('Bringing anyone?').selectOption('+1');
  await expect(datesOn(page).first()).toContainText('4 of 4 places');

  await call(page, 'PUT', `/api${path}`, { maxPlusOnes: 0 });
  await answer(benPage, 'Can’t go').click();
  await expect(datesOn(benPage)).toContainText(['Not going', 'Not going', 'Not going']);
  await expect(datesOn(page).nth(1)).toContainText('1 of 4 places');
});

test('a plus-one for every date comes to a moved date too', async ({ page, ana: _ }) => {
  const { id } = await host(page, { ...weekly(5), maxPlusOnes: 1 });
  const moveTo = { startDate: dayIn(13), endDate: dayIn(13), startTime: '19:00' };
  await call(page, 'PUT', `/api/events/${id}/dates/${dayIn(12)}`, { moveTo });
  await page.goto(`/events/${id}`);
  await page.getByLabel('Bringing anyone?').selectOption('+1');
  await expect(datesOn(page)).toContainText(['2 going', '2 going', '2 going']);
});

test('a guest is asked before an answer for every date replaces an exception', async ({
  page,
  benPage: guest,
  ana: _,
}) => {
  const { id } = await host(page, weekly(5));
  const { guestUrl } = await call(page, 'PUT', `/api/events/${id}/guest-link`);
  await guest.goto(`${guestUrl}?date=${dayIn(12)}`);
  await guest.getByLabel('Your first name').fill('Sam');
  await answer(guest, 'Going').click();
  await page.goto(`/events/${id}`);
  await expect(datesOn(page)).toContainText(['1 going', '2 going', '1 going']);

  await guest.goto(guestUrl);
  await answer(guest, 'Maybe').click();
  const question = guest.getByRole('dialog', { name: '“Maybe” for every date?' });
  await expect(question).toBeVisible();
  await checkAccessibility(guest);
  await button(question, 'All but this one').click();
  await expect(guest.getByRole('status').filter({ hasText: /saved/i })).toBeVisible();
  await page.reload();
  await expect(datesOn(page)).toContainText(['1 going', '2 going', '1 going']);
  await answer(guest, 'Can’t go').click();
  await button(guest, 'Yes, every date').click();
  await expect(datesOn(page)).toContainText(['1 going', '1 going', '1 going']);
});

test('a series that has begun gets longer, later and shorter from now on', async ({ page, ben, chat: _ }) => {
  const { id } = await host(page, { ...weekly(-3), inviteeIds: [ben.id] });
  const keep = page.getByRole('switch', { name: 'Keep everyone’s answers' });
  await page.goto(`/events/${id}`);
  await chooseInMenu(page, 'Edit');
  await expect(page.getByText('Changes apply from now on.')).toBeVisible();
  await page.getByLabel('Repeats until').fill(dayIn(18));
  await expect(keep).toHaveCount(0);
  await page.getByLabel('Start time').fill('12:00');
  await expect(keep).not.toBeChecked();
  await button(page, 'Save').click();
  await card(page, 'Dates').getByRole('button', { name: /Show/ }).click();
  await expect(datesOn(page)).toContainText(['12:00', '12:00', '12:00', '19:00']);
  await button(page, 'No need to tell them').click();

  await chooseInMenu(page, 'Edit');
  await page.getByLabel('Repeats until').fill(dayIn(11));
  await button(page, 'Save').click();
  await button(page, 'Tell the group').click();
  await expect(page.getByRole('dialog')).toContainText(/Padel now has fewer dates.*The last one/s);
});

test('a night that is moved stays one night, and a full plan offers no waiting list past its deadline', async ({
  page,
  benPage,
  ben,
  chat: _,
}) => {
  const night = { endDate: dayIn(6), startTime: '22:00', endTime: '00:30' };
  const deadline = `${dayIn(2)}T12:00:00Z`;
  const { id } = await host(page, { ...night, inviteeIds: [ben.id], capacity: 1, deadline });
  await page.goto(`/events/${id}`);
  await chooseInMenu(page, 'Edit');
  await page.getByLabel('Start date').fill(dayIn(3));
  await button(page, 'Save').click();
  await expect(page).toHaveURL(`/events/${id}`);
  const [{ start, end }] = (await call(page, 'GET', `/api/events/${id}`)).occurrences;
  expect([start.slice(0, 10), Date.parse(end) - Date.parse(start)]).toEqual([dayIn(3), 150 * 60_000]);

  const offer = benPage.getByText('to join the waiting list');
  await benPage.goto(`/events/${id}`);
  await expect(offer).toBeVisible();
  await benPage.clock.setFixedTime(`${dayIn(2)}T13:00:00Z`);
  await benPage.reload();
  await expect(benPage.getByText('The deadline for answers has passed.')).toBeVisible();
  await expect(offer).toHaveCount(0);
});
