import { expect } from '@playwright/test';
import { checkAccessibility } from './support/accessibility.ts';
import { inDays } from './support/calendars.ts';
import { centreOf, press } from './support/finger.ts';
import { befriend, call, join, test } from './support/fixtures.ts';
import { askGrid, cell, heatMap, hold, painter, span, storedSpans } from './support/grids.ts';
import { nameField } from './support/guests.ts';
import { hourIn, PHONE, parisTime, results, setBusy } from './support/polls.ts';
import { button } from './support/steps.ts';

const status = (page) => page.getByRole('region', { name: 'My times' }).getByRole('status');
const expectSaved = (page) => expect(status(page)).toHaveText('Saved');
const painted = (page) => painter(page).getByRole('button', { pressed: true });
const GRID_WRITE = /\/api\/events\/[^/]+\/grid/;

async function openGrid(page, terms?) {
  await join(page);
  const { id } = await askGrid(page, terms);
  await page.goto(`/events/${id}`);
  return { id, stored: () => storedSpans(page, `/api/events/${id}`) };
}

async function guestPathOf(page, id) {
  const { guestUrl } = await call(page, 'PUT', `/api/events/${id}/guest-link`);
  return new URL(guestUrl).pathname;
}

test('a finger toggles with a tap, paints after a hold, and otherwise scrolls both ways', async ({ otherBrowser }) => {
  const page = await otherBrowser({ ...PHONE, viewport: { width: 320, height: 700 } });
  const { stored } = await openGrid(page, { days: 31, startTime: '08:00', endTime: '20:00', stepMinutes: 15 });
  const board = painter(page);
  const scroller = board.locator('.overflow-x-auto');
  const scrolledAcross = () => scroller.evaluate(({ scrollLeft }) => scrollLeft);
  await cell(board, 0).evaluate((first) => first.scrollIntoView({ block: 'center' }));
  expect(await board.locator('[data-paint]').count()).toBeLessThan(12 * 48);

  await cell(board, 1).tap();
  await expect(painted(page)).toHaveCount(1);
  await cell(board, 1).tap();
  await expect(status(page)).toHaveText('Saved: no time suits you');

  const top = await page.evaluate(() => scrollY);
  const stroke = await hold(page, 0);
  await stroke.moveTo(await centreOf(cell(board, 48 + 3)));
  await stroke.lift();
  await expectSaved(page);
  expect(await stored()).toEqual([span(2, 8, 9), span(3, 8, 9)]);
  expect(await page.evaluate(() => scrollY)).toBe(top);

  // At the edges, a stroke scrolls. If the system takes the touch away, nothing is painted.
  const interrupted = await hold(page, 4);
  await interrupted.moveTo({ x: 300, y: 600 });
  await expect.poll(scrolledAcross).toBeGreaterThan(500);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(top + 400);
  await expect(board.locator('[data-lit]').first()).toBeAttached();
  await interrupted.cancel();
  await expect(board.locator('[data-lit]')).toHaveCount(0);
  await expect(board.locator('.sticky')).toBeInViewport({ ratio: 1 });

  const [across, down] = [await scrolledAcross(), await page.evaluate(() => scrollY)];
  const sideways = await press(page, { x: 100, y: 300 });
  await sideways.moveTo({ x: 280 });
  await expect.poll(scrolledAcross).toBeLessThan(across);
  await sideways.cancel();
  const upwards = await press(page, { x: 150, y: 200 });
  await upwards.moveTo({ y: 450 });
  await upwards.lift();
  await expect.poll(() => page.evaluate(() => scrollY)).toBeLessThan(down);
  expect(await stored()).toEqual([span(2, 8, 9), span(3, 8, 9)]);
});

test('a mouse, the keyboard and the form each paint, over my own busy time', async ({ page }) => {
  await join(page);
  await setBusy(
    page,
    [span(5, 12, 14)].map(({ start, end }) => ({ start, end })),
  );
  const { id } = await askGrid(page);
  const stored = () => storedSpans(page, `/api/events/${id}`);
  await page.goto(`/events/${id}`);
  const board = painter(page);
  await expect(cell(board, 20)).toHaveAccessibleName(/you’re busy$/);
  await expect(painted(page)).toHaveCount(0);

  await cell(board, 0).dragTo(cell(board, 7));
  await expectSaved(page);
  expect(await stored()).toEqual([span(2, 10, 12), span(3, 10, 12)]);
  await expect(results(page)).toContainText('Ana is free');

  await page.getByRole('radio', { name: 'If need be' }).check();
  await expect(board.locator('[tabindex="0"]')).toHaveCount(1);
  await cell(board, 0).focus();
  for (const key of ['ArrowRight', 'ArrowRight', 'Space', 'Shift+ArrowDown']) await page.keyboard.press(key);
  await page.keyboard.down('Shift');
  for (const key of ['PageDown', 'Escape']) await page.keyboard.press(key);
  await page.keyboard.up('Shift');
  await expectSaved(page);
  expect((await stored()).slice(2)).toEqual([span(4, 10, 12, 'if_need_be')]);
  await checkAccessibility(page);

  await button(page, 'Type times instead').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Day', { exact: true }).selectOption(inDays(5).toString());
  await dialog.getByLabel('From').fill('07:00');
  await dialog.getByLabel('To', { exact: true }).fill('09:00');
  await button(dialog, 'Add').click();
  await expect(dialog.getByRole('status')).toContainText('outside the hours');
  await dialog.getByLabel('From').fill('13:30');
  await dialog.getByLabel('To', { exact: true }).fill('18:00');
  await button(dialog, 'Add').click();
  await dialog
    .getByRole('button', { name: /^Remove/ })
    .first()
    .click();
  await expect(dialog.getByRole('listitem')).toHaveCount(3);
  await checkAccessibility(page);
  await page.keyboard.press('Escape');
  const answer = [span(3, 10, 12), span(4, 10, 12, 'if_need_be'), span(5, 14, 16)];
  await expect.poll(stored).toEqual(answer);

  await button(page, 'Clear all').click();
  await expect.poll(stored).toEqual([]);
  await button(page, 'Undo').click();
  await expect.poll(stored).toEqual(answer);
});

test('strokes outlast a hanging write, a read, a failure and leaving, and a closed poll says so', async ({ page }) => {
  const { id, stored } = await openGrid(page);
  const board = painter(page);
  const held = [];
  await page.route(GRID_WRITE, (route) => void held.push(route));
  for (const index of [0, 1, 2]) await cell(board, index).click();
  await call(page, 'PUT', `/api/events/${id}/grid`, { changes: [span(3, 10, 11)] });
  await expect(painted(page)).toHaveCount(4);
  await expect(status(page)).toHaveText('Saving…');
  expect(held).toHaveLength(1);

  await page.route(GRID_WRITE, (route) => route.abort());
  await held[0].abort();
  await expect(status(page)).toContainText('Not saved');
  await expect(painted(page)).toHaveCount(4);
  await page.unroute(GRID_WRITE);
  await button(page, 'Try again').click();
  await expectSaved(page);
  expect(await stored()).toEqual([span(2, 10, 13), span(3, 10, 11)]);

  // Only the write that is made as the page goes gets through.
  await page.evaluate(() => {
    const send = fetch;
    window.fetch = (url, init) => (init.method === 'PUT' && !init.keepalive ? new Promise(() => {}) : send(url, init));
  });
  for (const index of [7, 8]) await cell(board, index).click();
  page.once('dialog', (warning) => warning.accept());
  await page.goto('/events');
  await expect.poll(stored).toEqual([span(2, 10, 13), span(3, 10, 13)]);

  await page.goto(`/events/${id}`);
  await page.route(GRID_WRITE, async (route) => {
    const { start, end } = span(2, 10, 12);
    await call(page, 'POST', `/api/events/${id}/pick`, { start, end });
    await route.continue();
  });
  await cell(board, 20).click();
  await expect(page.getByRole('region', { name: /Notifications/ })).toContainText('This poll is over');
});

test('a guest in Kolkata paints and gives a name, and the host sees it live and sets a time in one tap', async ({
  otherBrowser,
}) => {
  const [hostPage, benPage] = [await otherBrowser(PHONE), await otherBrowser()];
  await join(hostPage);
  const ben = await join(benPage, 'Ben');
  await befriend(hostPage, benPage);
  const { id } = await askGrid(hostPage, { startTime: '17:00', endTime: '22:00', inviteeIds: [ben.id] });
  await call(hostPage, 'PUT', `/api/events/${id}/grid`, { spans: [span(2, 17, 22), span(3, 17, 19)] });
  await call(benPage, 'PUT', `/api/events/${id}/grid`, { spans: [span(2, 17, 19, 'if_need_be'), span(3, 17, 19)] });
  const path = await guestPathOf(hostPage, id);
  await hostPage.goto(`/events/${id}`);
  await expect(results(hostPage)).toContainText('All 2 who answered can come');
  await expect(button(hostPage, 'Set this time')).toBeInViewport({ ratio: 1 });

  const guest = await otherBrowser({ ...PHONE, timezoneId: 'Asia/Kolkata', locale: 'en-GB' });
  await guest.goto(path);
  const board = painter(guest);
  const dayOf = (days) => inDays(days).toLocaleString('en-GB', { day: 'numeric', month: 'long' });
  await expect(cell(board, 0)).toHaveAccessibleName(RegExp(`${dayOf(2)}, ${hourIn('Asia/Kolkata', parisTime(2, 17))}`));
  await expect(cell(board, 4)).toHaveAccessibleName(RegExp(`${dayOf(3)}, ${hourIn('Asia/Kolkata', parisTime(2, 21))}`));
  for (const index of [0, 1]) await cell(board, index).tap();
  await expect(button(guest, 'Send my answer')).toBeInViewport();
  await checkAccessibility(guest);
  await nameField(guest).fill('Ben');
  await button(guest, 'Send my answer').tap();
  await button(guest, 'Change my name').tap();
  // The sheet gives the focus back a moment after it closes, which would interrupt the typing.
  await expect(nameField(guest)).toBeFocused();
  await nameField(guest).fill('Priya');
  await button(guest, 'Send my answer').tap();
  await expectSaved(guest);
  await cell(board, 4).tap();
  await expect
    .poll(() => storedSpans(guest, path.replace('/g/', '/api/guest/')))
    .toEqual([span(2, 17, 19), span(2, 21, 22)]);
  await guest.getByRole('button', { name: /^Times in/ }).tap();
  await button(guest, 'Times in Paris').tap();
  await expect(cell(board, 4)).toHaveAccessibleName(RegExp(`${dayOf(2)}, 21:00`));
  await button(guest, 'See everyone’s').tap();
  await expect(cell(heatMap(guest), 0)).toHaveText('2+1');
  await expect(button(guest, 'Set this time')).toHaveCount(0);

  await expect(results(hostPage)).toContainText('2 of 3 are free · Ben if need be');
  await expect(hostPage.getByRole('list', { name: 'Other good times' })).toContainText('without Priya');
  await button(hostPage, 'Everyone').tap();
  for (const name of ['You', /^Ben/]) await hostPage.getByRole('checkbox', { name }).check();
  await checkAccessibility(hostPage);
  await button(hostPage, 'Done').tap();
  await expect(results(hostPage)).toContainText('All 2 are free');
  await cell(heatMap(hostPage), 0).tap();
  const chosen = hostPage.getByRole('region', { name: 'Who can come' });
  await expect(chosen).toContainText('1 free Ana1 if need be Ben');
  await checkAccessibility(hostPage);
  await button(chosen, 'Set this time').tap();
  await expect(heatMap(hostPage)).toHaveCount(0);
  const { occurrences, people } = await call(hostPage, 'GET', `/api/events/${id}`);
  expect(Date.parse(occurrences[0].start)).toBe(Date.parse(parisTime(2, 17)));
  expect(Object.fromEntries(people.map(({ name, status }) => [name, status]))).toEqual({
    Ana: 'accepted',
    Ben: 'maybe',
    Priya: 'accepted',
  });
});

test('whole days are the same dates far away, hidden answers stay hidden, and a host can answer for a guest', async ({
  page,
  otherBrowser,
}) => {
  await join(page);
  const terms = { days: 9, startTime: null, endTime: null, stepMinutes: 1440, minutes: 2880 };
  const { id } = await askGrid(page, terms, { hidesAnswers: true });
  const guest = await otherBrowser({ ...PHONE, timezoneId: 'Pacific/Honolulu', locale: 'en-GB' });
  await guest.goto(await guestPathOf(page, id));
  await expect(cell(painter(guest), 0)).toHaveText(`${inDays(2).day}`);
  await button(guest, 'None of these times').tap();
  await nameField(guest).fill('Kai');
  await button(guest, 'Send my answer').tap();
  await expect(status(guest)).toHaveText('Saved: no time suits you');
  await cell(painter(guest), 1).tap();
  await expectSaved(guest);
  await expect(guest.getByText('Only hosts see your answers')).toBeVisible();
  await expect(button(guest, 'See everyone’s')).toHaveCount(0);
  await checkAccessibility(guest);

  await page.goto(`/events/${id}`);
  await expect(results(page)).toContainText('No time works yet');
  await page.getByRole('button', { name: /Kai/ }).click();
  const sheet = page.getByRole('dialog');
  await expect(cell(sheet, 1)).toHaveAttribute('aria-pressed', 'true');
  await cell(sheet, 2).click();
  await button(sheet, 'Save').click();
  await expect(results(page)).toContainText('Kai is free');
  await button(page, 'Set this date').click();
  await expect(heatMap(page)).toHaveCount(0);
  expect(await call(page, 'GET', `/api/events/${id}`)).toMatchObject({
    startDate: inDays(3).toString(),
    endDate: inDays(4).toString(),
  });
});

test('a whole day that has begun can still be set, and an owner who had not painted it is told that they go', async ({
  page,
}) => {
  await join(page);
  // In this zone it is about midday, so today is not about to end.
  const offset = new Date().getUTCHours() - 12;
  const timeZone = `Etc/GMT${offset < 0 ? '' : '+'}${offset}`;
  const dates = [new Date().toLocaleDateString('sv', { timeZone })];
  const { id, grid } = await askGrid(page, { dates, stepMinutes: 1440, minutes: 1440 }, { timeZone });
  const [{ start, end }] = grid.windows;
  await call(page, 'POST', `/api/events/${id}/guests`, { name: 'Sam', spans: [{ start, end, vote: 'yes' }] });
  await call(page, 'PUT', `/api/events/${id}/grid`, { spans: [] });
  await page.goto(`/events/${id}`);
  await button(page, 'Set this date').click();
  await expect(page.getByText('as the host you’ll be down as going').first()).toBeVisible();
});

test('a stroke on a day that the host has just taken away is refused in plain words', async ({ page }) => {
  const { id, stored } = await openGrid(page);
  await page.route(GRID_WRITE, async (route) => {
    const grid = { dates: [`${inDays(3)}`], startTime: '10:00', endTime: '16:00', stepMinutes: 60, minutes: 120 };
    await call(page, 'PUT', `/api/events/${id}`, { grid });
    await route.continue();
  });
  await cell(painter(page), 0).click();
  await expect(status(page)).toHaveText('Not saved The poll’s days or hours have just changed.');
  expect(await stored()).toEqual([]);
});
