import { test as base, expect } from '@playwright/test';
import { startServerProcess } from '#test/harness/server-process.ts';

export const PASSWORD = 'a long and unusual phrase';

/** These spell no word, so a search or a locator never matches a name's ending by chance. */
const ENDING_LETTERS = 'bdfgkpqv';
let namesGiven = 0;

/** A worker's tests share one server, so each name ends in letters of its own. */
export function unique(name) {
  const digits = (namesGiven++).toString(ENDING_LETTERS.length).padStart(6, '0');
  return name + digits.replace(/\d/g, (digit) => ENDING_LETTERS[digit]);
}

/** Calls the API with a page's cookie. */
export async function call(page, method, path, data?) {
  const response = await page.request.fetch(path, { method, data });
  expect(response.ok(), await response.text()).toBe(true);
  return response.status() === 204 ? undefined : response.json();
}

/** How many days the browser will keep its session's cookie. It is negative if the cookie goes when the browser closes. */
export async function cookieDays(page) {
  const { expires } = (await page.context().cookies()).find(({ name }) => name === 'bientot_session');
  return (expires - Date.now() / 1000) / 86_400;
}

export async function register(page) {
  const email = `${unique('person')}@example.com`;
  return call(page, 'POST', '/api/auth/register', { email, password: PASSWORD, timeZone: 'Europe/Paris' });
}

export async function join(page, firstName = 'Ana') {
  await register(page);
  return call(page, 'PUT', '/api/profile', { firstName, lastName: unique('Test'), username: unique('user') });
}

export async function befriend(page, otherPage) {
  const other = await call(otherPage, 'GET', '/api/auth/user');
  const { id } = await call(page, 'POST', '/api/friend-requests', { userId: other.id });
  await call(otherPage, 'PUT', `/api/friend-requests/${id}`, { status: 'accepted' });
}

/**
 * A page that the server drew can be read before the app has taken it over. Opening a page waits for the app, unless the
 * test says with `waitUntil` what to wait for.
 */
function waitForAppOnOpening(page) {
  for (const name of ['goto', 'reload']) {
    const open = page[name].bind(page);
    page[name] = async (...args) => {
      const response = await open(...args);
      if (!args.at(-1)?.waitUntil) await page.locator('#drawing').waitFor({ state: 'detached' });
      return response;
    };
  }
}

/** An uncaught error, a missing text, or anything that the content security policy blocks, fails the test. */
function watch(context, faults) {
  context.on('page', waitForAppOnOpening);
  context.on('weberror', (error) => faults.push(error.error().message));
  context.on(
    'console',
    (message) => /Content Security Policy|^Missing text/.test(message.text()) && faults.push(message.text()),
  );
  return context;
}

export const test = base.extend({
  serverCommand: ['serve', { scope: 'worker', option: true }],
  server: [
    async ({ serverCommand }, use) => {
      const server = await startServerProcess({ command: serverCommand });
      await use(server);
      await server.stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ server }, use) => use(server.url),
  /** Opens a page in another person's browser. */
  otherBrowser: [
    async ({ browser, context }, use) => {
      const faults = [];
      const others = [];
      watch(context, faults);
      await use(async (options = {}) => {
        others.push(watch(await browser.newContext(options), faults));
        return others.at(-1).newPage();
      });
      for (const other of others) await other.close();
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});
