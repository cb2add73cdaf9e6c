import { expect } from '@playwright/test';
import { createClient } from '#test/harness/client.ts';
import { checkAccessibility } from './support/accessibility.ts';
import { inDays } from './support/calendars.ts';
import { test } from './support/chat.ts';
import { befriend, call } from './support/fixtures.ts';
import { nameField } from './support/guests.ts';
import {
  evening,
  options,
  PHONE,
  parisTime,
  results,
  scrollToLastVoter,
  setBusy,
  tapRow,
  voterRows,
  yesTo,
} from './support/polls.ts';
import { button, card, setTo } from './support/steps.ts';

async function pollWithLink(page, details) {
  const { id } = await call(page, 'POST', '/api/polls', { title: 'Dinner', ...details });
  const poll = await call(page, 'PUT', `/api/events/${id}/guest-link`);
  return { ...poll, path: `/api/events/${id}`, link: `/api/guest/${poll.guestUrl.split('/').at(-1)}` };
}

/** It is wholly on the screen with no scrolling, and nothing lies over it. */
async function expectInReach(control) {
  await expect(control).toBeInViewport({ ratio: 1 });
  const isOnTop = await control.evaluate((element) => {
    const { x, width, bottom } = element.getBoundingClientRect();
    return scrollY === 0 && element.contains(document.elementFromPoint(x + width / 2, bottom - 2));
  });
  expect(isOnTop).toBe(true);
}

test('setting a date warns of those who have not voted, and of a voter only if they are booked', async ({
  page,
  ana: _,
  ben,
  benPage,
}) => {
  await befriend(page, benPage);
  const {
    id,
    path,
    options: [{ id: optionId }],
  } = await pollWithLink(page, { options: [evening(3)], inviteeIds: [ben.id] });
  const question = page.getByRole('alertdialog');
  await page.goto(`/events/${id}`);
  await button(page, 'Set this date').click();
  await expect(question).toContainText(/Unknown: .*Ben/);
  await call(benPage, 'PUT', `${path}/votes`, { votes: [{ optionId, vote: 'yes' }] });
  await expect(question).not.toContainText('Ben');
  await setBusy(benPage, [evening(3)]);
  await expect(question).toContainText('Ben Busy');
});

test('50 options and 200 people leave my row, the lead and its button on a phone’s first screen', async ({
  page,
  ana: _,
  server,
}) => {
  test.slow();
  // Each week has three times on one day, a whole day and a weekend.
  const times = Array.from({ length: 10 }, (_, week) => 3 + week * 7).flatMap((day) => [
    ...[10, 14, 19].map((hour) => ({ start: parisTime(day, hour), end: parisTime(day, hour + 2) })),
    ...[
      [1, 1],
      [2, 4],
    ].map(([first, last]) => ({ firstDate: `${inDays(day + first)}`, lastDate: `${inDays(day + last)}` })),
  ]);
  const poll = await pollWithLink(page, { options: times, description: 'Long. '.repeat(200), location: 'Chez Ana' });
  for (let guest = 0; guest < 200; guest++) {
    const votes = poll.options.map(({ id }, index) => ({
      optionId: id,
      vote: index === 34 ? 'yes' : ['yes', 'if_need_be', 'no'][(guest + index) % 3],
    }));
    await createClient(server.url).must.put(`${poll.link}/answer?people=first`, { name: `Guest ${guest}`, votes });
  }

  for (const width of [390, 320]) {
    await page.setViewportSize({ width, height: 844 });
    await page.goto(`/events/${poll.id}`);
    await expect(results(page)).toContainText(/In the lead.*All 200 who answered can come/);
    await expectInReach(button(page, 'Set this date'));
    await expectInReach(page.getByRole('button', { name: /In the lead$/ }));
    await expectInReach(yesTo(page, 34));
  }
  const { width, height } = await yesTo(page, 34).boundingBox();
  expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
  await checkAccessibility(page);
  await button(page, 'Later dates').click();
  await expectInReach(yesTo(page, 36));

  // Only the rows near those in view are drawn, under headings that stay.
  await button(page, 'Show all 201').click();
  await scrollToLastVoter(page);
  expect(await voterRows(page).count()).toBeLessThan(40);
  await expect(voterRows(page).last()).toContainText('Guest 199');
  await expect(voterRows(page).last().getByRole('cell').first()).toHaveText('If need be');
  await expect(page.locator('thead')).toBeInViewport();
});

test('my row is answered by keyboard, and the host reminds whoever is left, once', async ({
  page,
  benPage,
  ben,
  chat: _,
}) => {
  await setBusy(page, [evening(4)]);
  const poll = await pollWithLink(page, { options: [3, 4, 5].map(evening), inviteeIds: [ben.id] });
  await call(page, 'POST', `${poll.path}/guests`, {
    name: 'Tom',
    votes: [{ optionId: poll.options[1].id, vote: 'yes' }],
  });
  await page.goto(`/events/${poll.id}`);
  await expect(page.getByRole('rowheader')).toHaveText(['You', 'Tom, Answered by a host', 'Yes']);
  await yesTo(page, 0).focus();
  for (const key of ['Enter', 'ArrowRight', 'Space', 'Space']) await page.keyboard.press(key);
  await button(page, 'No to the rest').click();
  await expect(options(page)).toContainText([': Yes', ': If need be. Your calendar is busy', ': No']);
  await expect
    .poll(async () => (await call(page, 'GET', poll.path)).people.find(({ isMe }) => isMe).votes)
    .toEqual(Object.fromEntries(poll.options.map(({ id }, index) => [id, ['yes', 'if_need_be', 'no'][index]])));

  await expect(page.getByText('Ben hasn’t answered')).toBeVisible();
  await button(page, 'Remind').click();
  const sheet = page.getByRole('dialog', { name: 'Reminder sent' });
  await expect(sheet).toContainText(/The next reminder can go out from.*In the app: Ben/);
  await expect(sheet.getByLabel('Your message')).toContainText(poll.guestUrl);
  await checkAccessibility(page);
  await page.reload();
  await expect(button(page, 'Reminded')).toBeVisible();
  await benPage.goto('/notifications');
  await benPage.getByText('You haven’t answered “Dinner” yet.').click();
  await tapRow(benPage, 'Yes');
  await expect(page.getByText('Ben hasn’t answered')).toBeHidden();
  await page.goto('/notifications');
  await expect(page.getByText('Everyone has answered “Dinner”.')).toBeVisible();

  await call(page, 'POST', `${poll.path}/cancel`);
  await benPage.goto('/events');
  await expect(card(benPage, 'Called-off polls')).toContainText('Dinner');
});

test('hidden answers leave the others their own row, also in the pages that the server draws', async ({
  page,
  benPage,
  ben,
  chat: _,
  otherBrowser,
}) => {
  const poll = await pollWithLink(page, { options: [3, 4].map(evening), inviteeIds: [ben.id] });
  const [sam, path] = [await otherBrowser(PHONE), `/events/${poll.id}`];
  await page.goto(path);
  await tapRow(page, 'Yes');
  await benPage.goto(path);
  await expect(benPage.getByRole('rowheader')).toHaveText(['You', 'Ana', 'Yes']);
  await setTo(page.getByRole('switch', { name: 'Hide answers' }), true);
  await expect(benPage.getByRole('rowheader')).toHaveText(['You']);

  await sam.goto(poll.guestUrl);
  await nameField(sam).fill('Sam');
  await tapRow(sam, 'Yes');
  await expect(page.getByRole('rowheader')).toHaveText(['You', 'Sam', 'Yes']);
  for (const one of [benPage, sam]) {
    await expect(one.getByText('Only hosts see your answers')).toBeVisible();
    await expect(results(one)).toHaveCount(0);
  }
  await checkAccessibility(sam);

  // A drawn page carries the replies that it was drawn from, in any order, with a ticket and the moment of its drawing.
  const drawn = async (one, url) => {
    const html = await one.evaluate(
      async (url) => (await fetch(url, { headers: { accept: 'text/html' } })).text(),
      url,
    );
    return html
      .replace(/\b\d{13}\b|"ticket":"[^"]*"/g, '')
      .split(/[<>,[\]{}]/)
      .sort();
  };
  const look = async () => [
    await drawn(benPage, path),
    await drawn(benPage, '/events'),
    await drawn(sam, poll.guestUrl),
  ];
  const before = await look();
  expect(before[0].join('')).toContain('Only hosts see your answers');
  await call(page, 'PUT', `${poll.path}/votes`, { votes: [{ optionId: poll.options[0].id, vote: null }] });
  expect(await look()).toEqual(before);

  await page.getByRole('switch', { name: 'Hide answers' }).click();
  await button(page, 'Show them').click();
  await expect(benPage.getByRole('rowheader')).toHaveText(['You', 'Sam', 'Yes']);
});
