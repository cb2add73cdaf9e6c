import { expect } from '@playwright/test';
import { befriend, call, join, test } from './support/fixtures.ts';
import { dayIn, host } from './support/plans.ts';
import { PHONE } from './support/polls.ts';
import { button, goToTab, link } from './support/steps.ts';

test.use(PHONE);

const sheet = (page) => page.getByRole('dialog');

async function drag(page, { x, y }, down) {
  const browser = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) => browser.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', [{ x, y }]);
  for (let step = 1; step <= 4; step++) await touch('touchMove', [{ x, y: y + (down * step) / 4 }]);
  await touch('touchEnd', []);
}

test('a phone has five tabs, and Calendar has two views', async ({ page }) => {
  await join(page);
  await page.goto('/');
  const tabs = page.getByRole('navigation').locator('.fixed').getByRole('link');
  await expect(tabs).toHaveText(['Home', 'Calendar', 'Plans', 'Messages', 'Park']);
  await goToTab(page, 'Calendar');
  await expect(link(page, 'Mine')).toHaveAttribute('aria-current', 'page');
  await link(page, 'Together').click();
  await expect(page).toHaveURL('/available');
  await expect(link(page, 'Calendar')).toHaveAttribute('aria-current', 'page');
});

test('one plus starts anything', async ({ page, otherBrowser }) => {
  const benPage = await otherBrowser();
  await Promise.all([join(page), join(benPage, 'Ben')]);
  await befriend(page, benPage);
  async function start(name) {
    await page.goto('/park');
    await button(page, 'New').click();
    await sheet(page).getByText(name, { exact: true }).click();
  }
  await start('Ask when');
  await expect(page).toHaveURL('/polls/new');
  await expect(sheet(page)).toBeHidden();
  await start('Set a date');
  await expect(page).toHaveURL('/events/new');

  await start('I’m free now');
  await sheet(page).locator('[type=submit]').click();
  await expect(sheet(page)).toBeHidden();
  expect(await call(page, 'GET', '/api/availability/ranges')).toMatchObject([{ kind: 'free_until' }]);

  await start('New group');
  await sheet(page).getByRole('textbox').fill('Choir');
  await sheet(page).getByRole('checkbox', { name: /Ben/ }).check();
  await sheet(page).locator('[type=submit]').click();
  await expect(page).toHaveURL(/messages\/group\//);
});

test('Back closes a sheet, and costs no extra press once the sheet is closed another way', async ({ page }) => {
  await join(page);
  await page.goto('/');
  await goToTab(page, 'Park');
  await button(page, 'New').click();
  await expect(sheet(page)).toBeVisible();
  await page.goBack();
  await expect(sheet(page)).toBeHidden();
  await expect(page).toHaveURL('/park');

  for (let times = 0; times < 2; times++) {
    await button(page, 'New').click();
    await button(page, 'Close').click();
  }
  await page.goBack();
  await expect(page).toHaveURL('/');

  await goToTab(page, 'Plans');
  await button(page, 'New').click();
  await sheet(page).getByText('Set a date').click();
  await expect(page).toHaveURL('/events/new');
  for (const address of ['/events', '/']) {
    await page.goBack();
    await expect(page).toHaveURL(address);
  }
  for (const address of ['/events', '/events/new']) {
    await page.goForward();
    await expect(page).toHaveURL(address);
  }
});

test('Back never returns to a form that was sent, even if a sheet was opened on it', async ({ page }) => {
  await join(page);
  await page.goto('/');
  await goToTab(page, 'Plans');
  await link(page, 'Set a date').click();
  await page.getByLabel('Title').fill('Picnic');
  await button(page, 'Change the look').click();
  await button(page, 'Close').click();
  await page.getByRole('main').locator('[type=submit]').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Picnic');
  await page.goBack();
  await expect(page).toHaveURL('/events');
});

test('a sheet springs back from a short drag, and is shut by a long one', async ({ page }) => {
  await join(page);
  await page.goto('/');
  await button(page, 'New').click();
  const title = sheet(page).getByRole('heading');
  const box = await title.boundingBox();
  await drag(page, box, 60);
  await expect.poll(() => title.boundingBox()).toEqual(box);
  await drag(page, box, 200);
  await expect(sheet(page)).toBeHidden();
});

test('Back returns to where a page was scrolled', async ({ page }) => {
  await join(page);
  for (let day = 2; day < 22; day++)
    await host(page, { title: `Plan ${day}`, startDate: dayIn(day), endDate: dayIn(day) });
  await page.goto('/events');
  const plan = page.getByRole('link', { name: /Plan 6/ });
  await plan.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  const position = () => page.evaluate(() => scrollY);
  const before = await position();
  expect(before).toBeGreaterThan(200);
  await plan.click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Plan 6');
  expect(await position()).toBe(0);
  await page.goBack();
  await expect.poll(position).toBe(before);

  // The second sheet uses the history entry of the first, which was opened at another height.
  await button(page, 'New').click();
  await button(page, 'Close').click();
  await page.evaluate(() => scrollTo(0, 100));
  await button(page, 'New').click();
  await page.goBack();
  await expect(sheet(page)).toBeHidden();
  expect(await position()).toBe(100);
});

test('a row slides out before the next one takes its place', async ({ otherBrowser }) => {
  const [page, benPage] = [await otherBrowser({ ...PHONE, reducedMotion: 'no-preference' }), await otherBrowser()];
  const [ana] = await Promise.all([join(page), join(benPage, 'Ben')]);
  await befriend(page, benPage);
  const first = await host(benPage, { title: 'First', inviteeIds: [ana.id] });
  await host(benPage, { title: 'Second', startDate: dayIn(6), endDate: dayIn(6), inviteeIds: [ana.id] });
  await page.goto('/');
  const rows = page.getByRole('list', { name: 'Waiting for answers' }).locator('li');
  await expect(rows).toHaveText([/First/, /Second/]);

  // Time stands still for animations, so the slide can be seen at its start.
  const browser = await page.context().newCDPSession(page);
  await browser.send('Animation.setPlaybackRate', { playbackRate: 0 });
  const place = await rows.last().boundingBox();
  await link(rows.first(), 'Answer').focus();
  await call(benPage, 'DELETE', `/api/events/${first.id}`);
  await expect(rows.first()).toHaveAttribute('inert');
  expect(await rows.last().boundingBox()).toEqual(place);
  await expect(rows.last()).toBeFocused();
  await browser.send('Animation.setPlaybackRate', { playbackRate: 1 });
  await expect(rows).toHaveText([/Second/]);
});
