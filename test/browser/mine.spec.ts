import { expect } from '@playwright/test';
import { checkAccessibility } from './support/accessibility.ts';
import { inDays } from './support/calendars.ts';
import { centreOf, press } from './support/finger.ts';
import { befriend, call, join, test } from './support/fixtures.ts';
import { copyFriend } from './support/many-friends.ts';
import { dayIn, host } from './support/plans.ts';
import { parisTime, setBusy } from './support/polls.ts';
import { button, card, freezeClock, link, recordRequests, toast } from './support/steps.ts';

/** Next week's Monday, in days from today. That whole week is ahead, and is the second row of the month. */
const MONDAY = 8 - inDays(0).dayOfWeek;
const [TUESDAY, WEDNESDAY, THURSDAY, SATURDAY] = [1, 2, 3, 5].map((days) => MONDAY + days);
const WEEK = `/calendar?view=week&date=${dayIn(MONDAY)}`;

const nameOf = (days) => new RegExp(` ${inDays(days).day} ${inDays(days).toLocaleString('en-GB', { month: 'long' })}`);
const day = (page, days) => page.getByRole('button', { name: nameOf(days) });
const monthDays = (page) => page.getByRole('table', { name: 'Month' }).getByRole('button');
const cell = (page, days, slot) => page.locator(`[data-paint="${[dayIn(days), slot].join(' ').trim()}"]`);
const wetCells = (page) => page.locator('[data-paint][data-wet]');

async function marksOf(page) {
  const { id } = await call(page, 'GET', '/api/auth/user');
  const { slots } = await call(page, 'GET', `/api/availability/${id}?from=${dayIn(-7)}&to=${dayIn(30)}`);
  return slots.flatMap(({ date, slot, mark }) => (mark ? `${date} ${slot} ${mark}` : []));
}
const marked = (days, slots, mark) => days.flatMap((one) => slots.map((slot) => `${dayIn(one)} ${slot} ${mark}`));

async function dragWithMouse(page, from, to) {
  await from.hover();
  await page.mouse.down();
  const { x, y } = await centreOf(to);
  await page.mouse.move(x, y, { steps: 4 });
}

/** Rests a finger on a cell until it paints. */
async function hold(page, locator) {
  const finger = await press(page, await centreOf(locator));
  await expect(wetCells(page).first()).toBeAttached();
  return finger;
}

test.beforeEach(({ page }) => join(page));

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test('a newcomer’s first screen has five weeks from this one, and the past is a page back', async ({ page }) => {
    await page.goto('/calendar');
    await expect(page.getByText('no calendar yet')).toBeVisible();
    await expect(monthDays(page)).toHaveCount(35);
    await expect(monthDays(page).first()).toHaveAccessibleName(nameOf(MONDAY - 7));
    const last = await monthDays(page).last().boundingBox();
    const tabs = await page.getByRole('link', { name: 'Park' }).boundingBox();
    expect(last.y + last.height).toBeLessThan(tabs.y);

    await button(page, 'Previous month').tap();
    await expect(day(page, MONDAY - 8)).toBeVisible();
    await button(page, 'Today').tap();
    await day(page, TUESDAY).tap();
    await expect(page.getByRole('heading', { name: nameOf(TUESDAY) })).toBeInViewport();
    await expect(button(page, 'Edit the morning')).toBeInViewport();
  });

  test('a swipe follows the finger and turns the page, and one that goes up scrolls', async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await page.clock.install();
    await page.goto(WEEK);
    await expect(day(page, MONDAY)).toBeVisible();
    // With the clock stopped, no slow step of this test can count as a hold.
    await freezeClock(page);
    const before = await centreOf(day(page, MONDAY));
    const sideways = await press(page, await centreOf(cell(page, SATURDAY, 'morning')));
    await sideways.moveTo({ x: 100 });
    await expect.poll(async () => (await centreOf(day(page, MONDAY))).x).toBeLessThan(before.x - 100);
    await sideways.lift();
    await page.clock.resume();
    await expect(day(page, MONDAY + 7)).toHaveAttribute('aria-pressed', 'true');

    await freezeClock(page);
    const upwards = await press(page, { x: 200, y: 600 });
    await upwards.moveTo({ y: 400 });
    await upwards.lift();
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);
    await expect(page).toHaveURL(new RegExp(dayIn(MONDAY + 7)));
    expect(await marksOf(page)).toEqual([]);
  });

  test('with reduced motion, a swipe turns the month and nothing slides', async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.clock.install();
    await page.goto('/calendar');
    await expect(day(page, MONDAY)).toBeVisible();
    await freezeClock(page);
    const before = await centreOf(day(page, MONDAY));
    const finger = await press(page, await centreOf(day(page, SATURDAY)));
    await finger.moveTo({ x: 100 });
    expect(await centreOf(day(page, MONDAY))).toEqual(before);
    await finger.lift();
    await page.clock.resume();
    await expect(day(page, MONDAY + 28)).toBeVisible();
  });

  for (const [view, path] of [
    ['month', '/calendar'],
    ['week', WEEK],
  ])
    test(`in the ${view}, holding and dragging marks slots in one write, which says what it hides and is undone`, async ({
      page,
    }) => {
      await setBusy(page, [{ start: parisTime(TUESDAY, 12), end: parisTime(TUESDAY, 18) }]);
      await page.goto(path);
      const writes = recordRequests(page, '/api/availability/slots');
      const finger = await hold(page, cell(page, TUESDAY, 'afternoon'));
      await finger.moveTo(await centreOf(cell(page, SATURDAY, 'morning')));
      await expect(wetCells(page)).toHaveCount(10);
      await finger.moveTo(await centreOf(cell(page, THURSDAY, 'morning')));
      await expect(wetCells(page)).toHaveCount(6);
      await finger.lift();
      await expect(toast(page)).toContainText(/6 slots marked as free.*This hides: busy .*12:00\s?–\s?18:00/);
      expect(await marksOf(page)).toEqual(
        marked([TUESDAY, WEDNESDAY, THURSDAY], ['morning', 'afternoon'], 'available'),
      );
      expect(writes).toHaveLength(1);
      await expect(page).toHaveURL(path);
      expect(await page.evaluate(() => scrollY)).toBe(0);
      await button(toast(page), 'Undo').tap();
      await expect.poll(() => marksOf(page)).toEqual([]);
    });

  test('a drag to the foot of a short screen scrolls to the last week', async ({ page }) => {
    await page.setViewportSize({ width: 390, height: 520 });
    await page.goto('/calendar');
    const finger = await hold(page, cell(page, MONDAY, 'morning'));
    await finger.moveTo({ y: 440 });
    await expect(cell(page, MONDAY + 21, 'morning')).toHaveAttribute('data-wet');
    await finger.cancel();
  });

  test('a drag that is interrupted saves nothing', async ({ page }) => {
    await page.goto('/calendar');
    const writes = recordRequests(page, '/api/availability/slots');
    const finger = await hold(page, cell(page, MONDAY, 'evening'));
    await finger.moveTo(await centreOf(cell(page, THURSDAY, 'evening')));
    await expect(wetCells(page)).toHaveCount(4);
    await finger.cancel();
    await expect(wetCells(page)).toHaveCount(0);
    await day(page, TUESDAY).tap();
    await expect(day(page, TUESDAY)).toHaveAttribute('aria-pressed', 'true');
    expect(writes).toEqual([]);
  });
});

test('a mouse marks by dragging, dragging again clears, and both can be undone', async ({ page }) => {
  await setBusy(page, []);
  await page.goto('/calendar');
  const busyEvenings = marked([MONDAY, TUESDAY], ['evening'], 'busy');
  const dragEvenings = () => dragWithMouse(page, cell(page, TUESDAY, 'evening'), cell(page, MONDAY, 'evening'));
  await dragEvenings();
  await expect(day(page, MONDAY)).toHaveAccessibleName(/Evening: Busy/);
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await expect(day(page, MONDAY)).toHaveAccessibleName(/Evening: Free/);

  await dragEvenings();
  await page.mouse.up();
  await expect(toast(page)).toContainText('2 slots marked as busy');
  expect(await marksOf(page)).toEqual(busyEvenings);

  await page.route('**/slots/many', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await dragEvenings();
  await page.mouse.up();
  await expect(toast(page)).toContainText('2 slots follow your calendar again');
  expect(await marksOf(page)).toEqual([]);
  await button(toast(page), 'Undo').click();
  await expect.poll(() => marksOf(page)).toEqual(busyEvenings);
});

test('a drag from a date takes whole days, spares the past, and is taken back if it is refused', async ({ page }) => {
  await page.goto('/calendar');
  const held = new Promise((resolve) => page.route('**/slots/many', resolve));
  const number = cell(page, MONDAY).locator('[aria-hidden] > span').first();
  await dragWithMouse(page, number, cell(page, MONDAY - 7));
  await page.mouse.up();
  expect((await held).request().postDataJSON().slots).toHaveLength(3 * (MONDAY + 1));
  await expect(day(page, MONDAY)).toHaveAccessibleName(/Morning: Free, Afternoon: Free, Evening: Free/);
  await (await held).fulfill({ status: 429, json: { code: 'rate_limited', message: 'Too fast' } });
  await expect(toast(page)).toContainText('Too fast');
  await expect(day(page, MONDAY)).toHaveAccessibleName(/Morning: Unknown/);
});

/** Lists whatever would keep someone from reading a title, by measuring each of its words. */
function faultsOfTitle(title) {
  title.scrollIntoView({ block: 'center' });
  const { fontSize, writingMode } = getComputedStyle(title);
  const own = title.closest('a');
  const faults = Number.parseFloat(fontSize) < 12 || writingMode !== 'horizontal-tb' ? ['small or turned'] : [];
  for (const { 0: word, index } of title.textContent.matchAll(/\S+/g)) {
    const range = new Range();
    range.setStart(title.firstChild, index);
    range.setEnd(title.firstChild, index + word.length);
    const [{ left, right, top, bottom }, ...rest] = range.getClientRects();
    const isOnTop = (x) => own.contains(document.elementFromPoint(x, (top + bottom) / 2));
    if (rest.length > 0) faults.push(`${word} is broken`);
    if (!isOnTop(left + 1) || !isOnTop(right - 1)) faults.push(`${word} is cut or covered`);
  }
  return faults;
}

for (const width of [320, 1280])
  test(`at ${width} px, every word of three plans that overlap can be read, in the month and the week`, async ({
    page,
  }) => {
    const titles = ['Sunday lunch with the cousins', 'Anniversaire de Zoé', 'Quiz'];
    const on = (first, last = first) => ({ startDate: dayIn(first), endDate: dayIn(last) });
    // Thursday is the middle column, which leaves a title the least room.
    for (const title of titles) await host(page, { title, ...on(THURSDAY) });
    const { id } = await host(page, {
      title: 'Walking in the Vosges',
      ...on(WEDNESDAY, SATURDAY),
      startTime: undefined,
    });
    await page.setViewportSize({ width, height: 700 });
    for (const path of ['/calendar', WEEK]) {
      await page.goto(path);
      for (const title of [...titles, 'Walking in the Vosges'])
        expect(await page.getByText(title, { exact: true }).evaluate(faultsOfTitle), `${title} at ${path}`).toEqual([]);
      await checkAccessibility(page);
    }
    await page.getByRole('link', { name: 'Walking in the Vosges' }).click();
    await expect(page).toHaveURL(`/events/${id}`);
  });

test('a week with many plans is cut short in the month, and whole on its own page', async ({ page }) => {
  for (let count = 0; count < 10; count++)
    await host(page, { title: `Rehearsal ${count}`, startDate: dayIn(THURSDAY), endDate: dayIn(THURSDAY) });
  await page.goto('/calendar');
  await expect(page.getByRole('link', { name: 'Rehearsal' })).toHaveCount(3);
  await link(page, '7 more plans').click();
  await expect(page.getByRole('link', { name: /^19:00 Rehearsal/ })).toHaveCount(10);
});

test.describe('with Ben, who is free only on Tuesday evening', () => {
  const best = (page) => card(page, 'Best time together');

  async function meetBen(page, otherBrowser) {
    const benPage = await otherBrowser();
    const ben = await join(benPage, 'Ben');
    await befriend(page, benPage);
    await setBusy(page, []);
    await setBusy(benPage, [
      { start: parisTime(-1, 0), end: parisTime(TUESDAY, 19) },
      { start: parisTime(TUESDAY, 22), end: parisTime(35, 0) },
    ]);
    return { ben, benPage };
  }

  test('laying him over my calendar shows that evening, leads to a plan, and follows what he shares', async ({
    page,
    otherBrowser,
  }) => {
    const { ben, benPage } = await meetBen(page, otherBrowser);
    await page.goto('/calendar');
    await button(page, 'Compare').click();
    await page.getByRole('dialog').getByRole('button', { name: /^Ben/ }).click();
    await expect(page).toHaveURL(`/calendar?friend=${ben.id}`);
    await page.reload();
    const common = page.getByRole('button', { name: 'both free' });
    await expect(common).toHaveAccessibleName(nameOf(TUESDAY));
    await common.click();
    await checkAccessibility(page);
    await button(page, 'Week').click();
    await expect(common).toHaveAccessibleName(/19:00\s– 22:00 You’re both free/);
    await checkAccessibility(page);
    await link(page.getByRole('list', { name: 'With Ben' }), 'Plan').click();
    await expect(page).toHaveURL(new RegExp(`with=${ben.id}`));
    await expect(page.getByLabel('Start time')).toHaveValue('19:00');
    await expect(page.getByLabel('End time')).toHaveValue('22:00');

    await page.goBack();
    await expect(common).toBeVisible();
    const ana = await call(page, 'GET', '/api/auth/user');
    await call(benPage, 'PUT', `/api/friends/${ana.id}`, { sharing: 'nothing' });
    await expect(best(page)).toContainText('Nothing is known for Ben.');
    await expect(common).toHaveCount(0);
    await button(page, 'Ben').click();
    await expect(best(page)).toBeHidden();
  });

  test('a group of 40 is all free only once its member who is no friend shares with it', async ({
    page,
    otherBrowser,
    server,
  }) => {
    const { ben, benPage } = await meetBen(page, otherBrowser);
    const names = Array.from({ length: 37 }, (_, index) => `Singer ${index}`);
    const memberIds = [ben.id, ...copyFriend(server, ben, names)];
    const group = await call(page, 'POST', '/api/groups', { name: 'Choir', memberIds });
    const eliPage = await otherBrowser();
    const eli = await join(eliPage, 'Eli');
    await befriend(benPage, eliPage);
    await setBusy(eliPage, [{ start: parisTime(TUESDAY, 18), end: parisTime(TUESDAY, 20) }]);
    await call(benPage, 'POST', `/api/groups/${group.id}/members`, { memberIds: [eli.id] });

    await page.setViewportSize({ width: 320, height: 700 });
    await page.goto(`/calendar?date=${dayIn(TUESDAY)}`);
    await button(page, 'Choir').click();
    await expect(best(page)).toContainText(/39 of 40 are free.*Nothing is known for Eli/);
    await expect(page.getByRole('list', { name: 'With Choir' })).toContainText('Without Eli');
    await checkAccessibility(page);

    await call(eliPage, 'PUT', `/api/conversations/${group.id}`, { sharing: 'exact' });
    await expect(best(page)).toContainText(/20:00\s– 22:00 All 40 are free/);
    await expect(link(best(page), 'Plan')).toHaveAttribute('href', new RegExp(`conversation=${group.id}`));

    await call(page, 'DELETE', `/api/groups/${group.id}`);
    await expect(best(page)).toBeHidden();
    await expect(monthDays(page)).toHaveCount(35);
  });
});
