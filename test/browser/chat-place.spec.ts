// Where a chat puts its reader, and what it then marks as read.
import { expect } from '@playwright/test';
import { phonePhoto } from '#test/harness/images.ts';
import { choose, composer, post, tapSocket, test } from './support/chat.ts';
import { call } from './support/fixtures.ts';
import { numbered, runSql, seedChat } from './support/long-chat.ts';
import { postPhotos, viewer } from './support/photos.ts';
import { host } from './support/plans.ts';
import { button } from './support/steps.ts';

test.use({ viewport: { width: 390, height: 844 } });

const readSeqOf = async (page, { id }) => (await call(page, 'GET', `/api/conversations/${id}`)).readSeq;

/** The highest number among the messages that end on the screen, or no more than `slack` pixels below it. */
const lastShown = (page, slack) =>
  page.getByRole('log').evaluate((log, slack) => {
    const limit = log.getBoundingClientRect().bottom + slack;
    const shown = [...log.querySelectorAll('article')].filter((one) => one.getBoundingClientRect().bottom <= limit);
    return Math.max(...shown.map(({ textContent }) => Number(textContent.match(/#(\d+)/)[1])));
  }, slack);

/** A message that lacks only its bottom padding may count or not. */
async function expectReadAsShown(page, chat) {
  await expect(async () => {
    expect([await lastShown(page, 0), await lastShown(page, 8)]).toContain(await readSeqOf(page, chat));
  }).toPass({ timeout: 10_000 });
}

/** Makes rows of very different heights, which no estimate gets right. Every photo is the same upright one. */
async function varyHeights(page, server, { id }, photoEvery) {
  const headers = { 'content-type': 'image/jpeg', origin: server.url };
  const image = await (await page.request.post('/api/images', { data: await phonePhoto(), headers })).json();
  const statements = [
    'update messages set photo = :photo where conversationId = :id and seq % :photoEvery = 0',
    "update messages set content = content || replace(hex(zeroblob(seq % 7 * 8)), '00', ' blah') where conversationId = :id",
    'update messages set replyTo = seq - 10 where conversationId = :id and seq % 10 = 1 and seq > 10',
  ];
  runSql(server, statements, { id, photoEvery, photo: JSON.stringify({ id: image.id, width: 20, height: 40 }) });
}

const row = (page, seq) => page.locator(`[data-seq="${seq}"]`);

test('a jump lands on its message, however near the end that is', async ({ page, server, ben, chat }) => {
  seedChat(server, chat, ben, { total: 61 });
  await varyHeights(page, server, chat, 2);
  await page.goto(`/messages/${ben.id}`);
  await row(page, 61).getByRole('button', { name: /#51/ }).click();
  await expect(row(page, 51)).toBeFocused();
  for (let seq = 60; seq >= 42; seq--) {
    await page.evaluate((at) => history.replaceState(null, '', `?at=${at}`), seq);
    await expect(row(page, seq).locator('[aria-current]')).toBeVisible();
    // The row takes the focus once the list has settled.
    await expect(row(page, seq)).toBeFocused();
    await expect(row(page, seq)).toBeInViewport({ ratio: 0.95 });
  }
});

for (const unread of [12, 30])
  test(`with ${unread} unread, a chat opens at the first and marks only what it shows`, async ({
    page,
    server,
    ben,
    chat,
  }) => {
    seedChat(server, chat, ben, { total: 40, unread });
    await varyHeights(page, server, chat, 100);
    runSql(server, ['update messages set replyTo = null where conversationId = :id'], { id: chat.id });
    await page.goto(`/messages/${ben.id}`);
    await expect(page.getByRole('log').getByText(`${unread} unread messages`)).toBeInViewport();
    await expectReadAsShown(page, chat);
    await expect(numbered(page, 41 - unread)).toBeInViewport({ ratio: 1 });
    const atFirst = await readSeqOf(page, chat);
    expect(atFirst).toBeLessThan(38);

    await page.getByRole('log').evaluate((log) => log.scrollBy(0, 250));
    await expect.poll(() => readSeqOf(page, chat)).toBeGreaterThan(atFirst);
    await expectReadAsShown(page, chat);
    await button(page, 'Jump to latest').click();
    await expect.poll(() => readSeqOf(page, chat)).toBe(40);
    await expect(page.getByRole('log')).toBeFocused();
  });

/** Returns a switch that holds back the page's resize reports, as a busy phone does between a redraw and its next frame. */
async function delayMeasuring(page) {
  await page.addInitScript(() => {
    window.ResizeObserver = class extends ResizeObserver {
      constructor(report) {
        super((...changes) =>
          window.lateReports ? window.lateReports.push(() => report(...changes)) : report(...changes),
        );
      }
    };
  });
  return (isLate) =>
    page.evaluate((isLate) => {
      for (const report of window.lateReports ?? []) report();
      window.lateReports = isLate ? [] : undefined;
    }, isLate);
}

test('cards that load late neither push the first unread message away nor get marked unseen', async ({
  page,
  benPage,
  ben,
  chat,
}) => {
  await post(benPage, chat, 'Message #1.');
  for (const seq of [2, 3]) await host(benPage, { title: `Dinner #${seq}`, conversationId: chat.id });
  await post(benPage, chat, 'Message #4.');
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route('**/api/events/*', (route) => released.then(() => route.continue()));
  const setMeasuringLate = await delayMeasuring(page);
  await page.goto(`/messages/${ben.id}`);
  await expect(numbered(page, 4)).toBeInViewport();
  await expect.poll(() => readSeqOf(page, chat)).toBe(1);
  await setMeasuringLate(true);
  release();
  await expect(page.getByRole('log').locator('[data-loading]')).toHaveCount(0);
  // A reaction makes the chat look at its screen, while the grown cards still lie over the rows below them.
  await call(benPage, 'PUT', `/api/conversations/${chat.id}/messages/1/reaction`, { emoji: '👍' });
  await expect(button(page, /^👍 1/)).toBeVisible();
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 200)));
  await setMeasuringLate(false);
  await expect(button(page, 'Jump to latest')).toBeVisible();
  await expect(numbered(page, 1)).toBeInViewport({ ratio: 1 });
  await expect.poll(() => readSeqOf(page, chat)).toBeGreaterThan(1);
  expect(await readSeqOf(page, chat)).toBeLessThan(4);
});

test('what comes while the viewer covers the chat stays unread, and the place is kept', async ({
  page,
  benPage,
  ben,
  chat,
}) => {
  await postPhotos(benPage, chat, [800], 'Message #1.');
  await page.goto(`/messages/${ben.id}`);
  await expectReadAsShown(page, chat);
  await numbered(page, 1).locator('img').click();
  await expect(viewer(page)).toBeVisible();
  for (let seq = 2; seq <= 30; seq++) await post(benPage, chat, `Message #${seq}.`);
  await expect.poll(async () => (await call(page, 'GET', `/api/conversations/${chat.id}`)).deliveredSeq).toBe(30);
  expect(await readSeqOf(page, chat)).toBe(1);
  await button(viewer(page), 'Close').click();
  await expect(numbered(page, 2)).toBeInViewport();
  await expectReadAsShown(page, chat);
});

test('the end stays in view under a keyboard, a long draft and a long edit', async ({
  page,
  benPage,
  server,
  ben,
  chat,
}) => {
  seedChat(server, chat, ben, { total: 60 });
  await post(page, chat, 'Message #61.\nof\nthree lines');
  await page.goto(`/messages/${ben.id}`);
  async function expectFollowed(seq) {
    await post(benPage, chat, `Message #${seq}.`);
    await expect.poll(() => readSeqOf(page, chat)).toBe(seq);
    await expect(numbered(page, seq)).toBeInViewport({ ratio: 0.95 });
  }
  await expect(numbered(page, 61)).toBeInViewport();
  await page.setViewportSize({ width: 390, height: 560 });
  await expectFollowed(62);
  await composer(page).fill('A\ndraft\nof\nfive\nlines');
  await expectFollowed(63);
  await composer(page).pressSequentially(' and more');
  await expectFollowed(64);
  await choose(page, numbered(page, 61), 'Edit');
  await expect(composer(page)).toHaveValue(/#61/);
  await expectFollowed(65);
});

test('a chat does not open at messages of my own that I never had on screen', async ({
  page,
  benPage,
  server,
  ana,
  ben,
  chat,
}) => {
  seedChat(server, chat, ana, { total: 30, unread: 30 });
  await post(benPage, chat, 'Message #31.');
  await page.goto(`/messages/${ben.id}`);
  await expect(numbered(page, 31)).toBeInViewport();
});

test('a jump over unread messages marks none of them, and offers the way back', async ({ page, server, ben, chat }) => {
  seedChat(server, chat, ben, { total: 100, unread: 80 });
  await page.goto(`/messages/${ben.id}?at=95`);
  await expect(numbered(page, 95)).toBeInViewport();
  await button(page, 'Jump to the first unread message').click();
  await expect(page.getByRole('log').getByText('80 unread messages')).toBeInViewport();
  await expectReadAsShown(page, chat);
  expect(await readSeqOf(page, chat)).toBeLessThan(45);
});

test('what came during an outage is followed only as far as its first message', async ({
  page,
  benPage,
  ben,
  chat,
}) => {
  const tap = await tapSocket(page);
  await post(benPage, chat, 'Message #1.');
  await page.goto(`/messages/${ben.id}`);
  await expectReadAsShown(page, chat);
  await tap.hasReceived('auth_success');
  await tap.cut();
  await page.route('**/changes?*', (route) => route.abort());
  for (let seq = 2; seq <= 40; seq++) await post(benPage, chat, `Message #${seq}.`);
  await page.unroute('**/changes?*');
  tap.isCut = false;
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(button(page, 'Jump to latest')).toBeVisible();
  await expect(numbered(page, 2)).toBeInViewport();
  await expectReadAsShown(page, chat);

  await button(page, 'Jump to latest').click();
  for (let seq = 41; seq <= 60; seq++) await post(benPage, chat, `Message #${seq}.`);
  await expect(numbered(page, 60)).toBeInViewport();
});

test('a page of history that failed is loaded by itself once the connection is back', async ({
  page,
  context,
  server,
  ben,
  chat,
}) => {
  seedChat(server, chat, ben, { total: 120 });
  await page.goto(`/messages/${ben.id}`);
  await expect(numbered(page, 120)).toBeInViewport();
  await context.setOffline(true);
  await page.getByRole('log').evaluate((log) => log.scrollTo(0, 0));
  const notice = page.getByText('More messages couldn’t be loaded.');
  await expect(notice).toBeVisible();
  const loaded = page.waitForResponse(/messages\?before/);
  await context.setOffline(false);
  await loaded;
  await expect(notice).toBeHidden();
});

test('a scroll is kept when the list is drawn again in the same frame', async ({ page, server, ben, chat }) => {
  seedChat(server, chat, ben, { total: 40 });
  await page.goto(`/messages/${ben.id}`);
  await expect(numbered(page, 40)).toBeInViewport();
  await expectReadAsShown(page, chat);
  await page.getByRole('log').evaluate(async (log) => {
    log.scrollTo(0, 0);
    // Going out of sight and back draws the list again, before the browser has reported the scroll.
    for (const value of ['hidden', 'visible']) {
      Object.defineProperty(document, 'visibilityState', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
      await Promise.resolve();
    }
  });
  await expect(numbered(page, 1)).toBeInViewport();
});

/** Runs in the page. Scrolls up by `step` at each frame, and lists every row on screen that moved by anything else. */
async function findJumps(log, step) {
  const nextFrame = () => new Promise(requestAnimationFrame);
  const screen = log.getBoundingClientRect();
  const places = () =>
    new Map(
      [...log.querySelectorAll('[data-seq]')]
        .filter((row) => getComputedStyle(row).visibility !== 'hidden')
        .map((row) => [row.dataset.seq, row.getBoundingClientRect().bottom])
        .filter(([, bottom]) => bottom > screen.top && bottom < screen.bottom),
    );
  const jumps = [];
  let compared = 0;
  for (let frame = 0; frame < 5000 && !places().has('1'); frame++) {
    const before = places();
    const wasNearTop = log.scrollTop < step;
    log.scrollBy(0, -step);
    await nextFrame();
    await nextFrame();
    // A scroll is cut short by the start of what is loaded.
    if (log.scrollTop === 0 || wasNearTop) continue;
    const kept = [...places()].filter(([seq]) => before.has(seq));
    compared += Math.min(kept.length, 1);
    for (const [seq, bottom] of kept)
      if (Math.abs(bottom - before.get(seq) - step) > 2) jumps.push({ seq, by: bottom - before.get(seq) - step });
  }
  return { jumps, compared };
}

test('a thread of 2,000 messages with photos scrolls from end to start without a jump', async ({
  page,
  server,
  ben,
  chat,
}) => {
  test.setTimeout(180_000);
  seedChat(server, chat, ben, { total: 2000 });
  await varyHeights(page, server, chat, 12);
  await page.goto(`/messages/${ben.id}`);
  await expect(row(page, 2000)).toBeInViewport();
  const { jumps, compared } = await page.getByRole('log').evaluate(findJumps, 450);
  expect(jumps).toEqual([]);
  expect(compared).toBeGreaterThan(300);
  await expect(row(page, 1)).toBeInViewport();
});
