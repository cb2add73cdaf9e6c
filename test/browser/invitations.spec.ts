import { expect } from '@playwright/test';
import { phonePhoto } from '#test/harness/images.ts';
import { checkAccessibility } from './support/accessibility.ts';
import { tapDays } from './support/asking.ts';
import { test } from './support/chat.ts';
import { call } from './support/fixtures.ts';
import { chooseInMenu, dayIn, host, meetCleo, openMenu } from './support/plans.ts';
import { evening, expectVoters, options, parisTime, results, tapRow, voterRows } from './support/polls.ts';
import { button, link } from './support/steps.ts';

const PHONE = { width: 390, height: 844 };
const TAB_BAR = 64;

const emojiOn = (page) => page.getByRole('main').locator('[data-emoji]').first();
const planOn = async (page) => {
  await page.waitForURL(/events\/[\w-]{20,}$/);
  return call(page, 'GET', `/api${new URL(page.url()).pathname}`);
};
const choosePhoto = async (page, buffer) =>
  page.getByLabel('Use a photo').setInputFiles({ name: 'photo.jpg', mimeType: 'image/jpeg', buffer });

test('the look follows the title as it is typed, until it is chosen', async ({ page, ana: _ }) => {
  await page.goto('/events/new');
  await page.getByLabel('Title').fill('Soirée jeux');
  await expect(emojiOn(page)).toHaveAttribute('data-emoji', '🎲');
  await button(page, 'Change the look').click();
  await expect(page.getByRole('radio', { name: 'Games' })).toBeChecked();
  await button(page, 'Find another emoji').click();
  await page.getByRole('searchbox').fill('homard');
  await page.getByRole('gridcell', { name: 'lobster' }).click();
  await expect(page.getByRole('radio', { name: '🦞' })).toBeChecked();
  await checkAccessibility(page);
  await button(page, 'Done').click();
  await page.getByLabel('Title').fill('Beach day');
  await button(page, 'Create the plan').click();
  expect(await planOn(page)).toMatchObject({ emoji: '🦞', cover: 'seaside', chosenCover: null });
  await expect(emojiOn(page)).toHaveAttribute('data-emoji', '🦞');
  expect((await page.request.get('/covers/seaside.svg')).headers()['content-type']).toContain('image/svg+xml');

  await chooseInMenu(page, 'Edit');
  await button(page, 'Change the look').click();
  await button(page, 'Match the title').click();
  await button(page, 'Save').click();
  expect(await planOn(page)).toMatchObject({ emoji: '🌊', chosenEmoji: null });
});

test('a photo takes the place of the cover, a bad file is explained, and a drawing removes the photo', async ({
  page,
  ana: _,
}) => {
  const { id } = await host(page);
  await page.goto(`/events/${id}/edit`);
  await button(page, 'Change the look').click();
  await choosePhoto(page, Buffer.from('not a picture'));
  await expect(page.getByRole('dialog').getByRole('alert')).toBeVisible();
  await choosePhoto(page, await phonePhoto());
  await expect(page.getByText('so does anyone who has the guest link')).toBeVisible();
  await button(page, 'Done').click();
  const shown = page.waitForResponse(/\/photo\?v=/);
  await button(page, 'Save').click();
  expect((await shown).status()).toBe(200);
  await expect(page.getByRole('heading', { name: 'Dinner' })).toHaveCSS('color', 'rgb(255, 255, 255)');

  await chooseInMenu(page, 'Edit');
  await button(page, 'Change the look').click();
  await page.getByRole('radio', { name: 'Night' }).click();
  await button(page, 'Done').click();
  await button(page, 'Save').click();
  expect(await planOn(page)).toMatchObject({ photoUrl: null, cover: 'night' });
});

test('the first screen of a phone has the title, when, where, the answer and the faces, for a member and for a guest', async ({
  page,
  benPage,
  ben,
  chat: _,
  otherBrowser,
}) => {
  const { id } = await host(page, { inviteeIds: [ben.id], location: '12 rue de la Plage, Étretat' });
  const { guestUrl } = await call(page, 'PUT', `/api/events/${id}/guest-link`);
  for (const [one, address] of [
    [benPage, `/events/${id}`],
    [await otherBrowser(), guestUrl],
  ]) {
    await one.setViewportSize(PHONE);
    await one.goto(address);
    const place = one.getByRole('link', { name: /Open in a map/ });
    const faces = one.getByRole('button', { name: /Who’s coming 1 going/ });
    let bottom = 0;
    for (const part of [
      one.getByRole('heading', { level: 1 }),
      one.getByText('in 5 days'),
      place,
      button(one, 'Going'),
      faces,
    ]) {
      const { y, height } = await part.boundingBox();
      expect(y).toBeGreaterThanOrEqual(bottom);
      bottom = y + height;
    }
    expect(bottom).toBeLessThan(PHONE.height - TAB_BAR);
    expect(new URL(await place.getAttribute('href')).searchParams.get('query')).toBe('12 rue de la Plage, Étretat');
    await faces.click();
    await expect(one.getByRole('dialog')).toContainText(/Going · 1.*Ana.*No answer · 1.*Ben/);
    await checkAccessibility(one);
  }
});

test('a plan that is over is done again, with those whom I may still invite', async ({
  page,
  benPage,
  ben,
  chat: _,
  otherBrowser,
}) => {
  const cleo = await meetCleo(page, await otherBrowser());
  const upload = await page.request.post('/api/images', {
    data: await phonePhoto(),
    headers: { 'content-type': 'image/jpeg' },
  });
  const details = { title: 'Raclette', emoji: '🦞', location: 'Chez Ana', description: 'Come hungry' };
  const photoId = (await upload.json()).id;
  const { id } = await host(page, { ...details, photoId, items: ['Wine'], inviteeIds: [ben.id, cleo.id] });
  await call(page, 'DELETE', `/api/friends/${cleo.id}`);
  const copy = { ...details, photoUrl: expect.any(String), items: [{ name: 'Wine', claimedBy: null }] };
  for (const one of [page, benPage]) {
    await one.clock.setFixedTime(parisTime(6, 12));
    await one.goto(`/events/${id}`);
  }

  await openMenu(page);
  await expect(page.getByRole('menuitem')).toHaveText(['Edit', 'Delete']);
  await page.keyboard.press('Escape');
  await button(page, 'Do it again').click();
  await link(page, 'Set a date').click();
  await expect(page.getByLabel('Start date')).toHaveValue(dayIn(12));
  await button(page, 'Create the plan').click();
  expect(await planOn(page)).toMatchObject({ ...copy, startTime: '19:00', people: [{ name: 'Ana' }, { name: 'Ben' }] });

  await button(benPage, 'Do it again').click();
  await link(benPage, 'Ask when').click();
  await tapDays(benPage, 20);
  await button(benPage, 'Create the poll').click();
  expect(await planOn(benPage)).toMatchObject({
    ...copy,
    state: 'polling',
    people: [{ name: 'Ben' }, { name: 'Ana' }],
  });
});

test('a poll says its hours once, shows who can when, and lets the host set any date', async ({
  page,
  benPage,
  ben,
  chat: _,
}) => {
  const poll = await call(page, 'POST', '/api/polls', {
    title: 'Dinner',
    inviteeIds: [ben.id],
    options: [3, 4, 5].map(evening),
  });
  await benPage.goto(`/events/${poll.id}`);
  // A screen reader hears the hours with each date.
  await expect(benPage.getByText(/19:00\s–\s21:00/).and(benPage.locator(':not(.sr-only)'))).toHaveCount(1);
  await expect(benPage.getByText(/Your calendar/)).toHaveCount(0);
  await tapRow(benPage, 'No', 'Yes', 'If need be');

  await page.setViewportSize(PHONE);
  await expect
    .poll(async () => (await call(page, 'GET', `/api/events/${poll.id}`)).options[2].votes)
    .toEqual(['if_need_be']);
  await page.goto(`/events/${poll.id}`);
  await expect(voterRows(page).filter({ hasText: 'Ben' }).getByRole('cell')).toHaveText(['No', 'Yes', 'If need be']);
  await expect(results(page)).toContainText(/In the lead.*1 yes/);
  await expect(button(page, 'Set this date')).toBeInViewport({ ratio: 1 });
  await page.getByRole('columnheader').last().getByRole('button').click();
  await expectVoters(page, { '1 if need be': [/^Ben/] });
  await button(page, 'Set this date').click();
  await button(page, 'Set the date').click();
  await expect(options(page)).toHaveCount(0);
  expect((await planOn(page)).startDate).toBe(dayIn(5));
});
