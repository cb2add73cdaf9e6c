import { expect } from '@playwright/test';
import { tapSocket } from './chat.ts';
import { befriend, call, join } from './fixtures.ts';
import { test as base } from './providers.ts';

/** Ana uses `page`, and Ben is her friend. `api` is Ana on another device. Each test has a server of its own. */
export const test = base.extend({
  /** Someone else who only calls the API, which is much cheaper than a page of their own. */
  caller: ({ playwright, baseURL }, use) =>
    use(async () => ({ request: await playwright.request.newContext({ baseURL }) })),
  world: async ({ page, caller, app, feed }, use) => {
    const benPage = await caller();
    const [ana, ben] = [await join(page, 'Ana'), await join(benPage, 'Ben')];
    await befriend(page, benPage);
    await use({ page, app, feed, caller, ana, ben, api: (...request) => call(page, ...request) });
  },
});

export const unsavedMark = (page) => page.getByText(/^\d+ changes? not saved yet$/);
export const inDoubt = (page) => page.getByText('may or may not have been saved').first();
export const complaints = (page) => page.locator('[role=alert], [aria-invalid=true], li.bg-danger');

/** Two presses on one spot, as a finger makes them. A locator's click would wait for the page to settle in between. */
export async function doubleTap(page, control) {
  await expect(control).toBeEnabled();
  await control.hover();
  const { x, y, width, height } = await control.boundingBox();
  const hasTouch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  const tap = () =>
    hasTouch ? page.touchscreen.tap(x + width / 2, y + height / 2) : page.mouse.click(x + width / 2, y + height / 2);
  // A slow machine could stretch the gap into two deliberate taps, so the page's animations stand still meanwhile.
  const session = await page.context().newCDPSession(page);
  await session.send('Animation.setPlaybackRate', { playbackRate: 0 });
  await tap();
  await page.waitForTimeout(180);
  await tap();
  await session.send('Animation.setPlaybackRate', { playbackRate: 1 });
}

/** Stands between a page and the server, for its writes to `path`. Set `fate` to 'hang', 'lose reply' or 'pass'. */
export async function tapWrites(page, path) {
  const line = { fate: 'pass', sent: [], held: [] };
  const carry = (route) => (line.fate === 'lose reply' ? route.fetch().then(() => route.abort()) : route.continue());
  await page.route(
    ({ pathname }) => path.test(pathname),
    (route) => {
      if (route.request().method() === 'GET') return route.fallback();
      line.sent.push(route.request());
      return line.fate === 'hang' ? line.held.push(route) : carry(route);
    },
  );
  return Object.assign(line, {
    async release(fate) {
      line.fate = fate;
      for (const route of line.held.splice(0)) await carry(route);
    },
  });
}

/** Opens a page, which from then on hears of no change that is made elsewhere. */
export async function openStale(page, open) {
  const socket = await tapSocket(page);
  await open();
  await socket.hasReceived('auth_success');
  socket.loses = () => true;
}

export const expectStored = (read, expected) => expect.poll(read).toEqual(expected);
