import { expect } from '@playwright/test';
import { composer, sign, tapSocket, test, write } from './support/chat.ts';
import { join } from './support/fixtures.ts';
import { host } from './support/plans.ts';
import { button, link } from './support/steps.ts';

test.use({ serviceWorkers: 'block' });

const TABLES = [
  { database: 'bientot-unsent', table: 'outbox' },
  { database: 'bientot-last-seen', table: 'reads' },
];

/** Runs in the page. Counts a table's rows, then keeps it locked for `lockFor` ms, as a slow disk would. */
async function countRows({ database, table, lockFor = 0 }) {
  const done = (request) =>
    new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
  const rows = (await done(indexedDB.open(database))).transaction(table, 'readwrite').objectStore(table);
  const until = Date.now() + lockFor;
  const keepBusy = () => Date.now() < until && done(rows.count()).then(keepBusy);
  const count = await done(rows.count());
  keepBusy();
  return count;
}

for (const place of TABLES)
  test(`leaving as soon as it shows as signed out leaves nothing in ${place.database}`, async ({
    page,
    ben,
    chat: _,
  }) => {
    await page.route('**/messages', (route) =>
      route.request().method() === 'POST' ? route.abort() : route.continue(),
    );
    await page.goto(`/messages/${ben.id}`);
    await expect(composer(page)).toBeVisible();
    await write(page, 'Waiting');
    await expect(sign(page, 'Sending')).toBeVisible();
    await page.getByRole('link', { name: 'Profile' }).click();
    await expect(button(page, 'Sign out')).toBeVisible();
    expect(await page.evaluate(countRows, { ...place, lockFor: 1500 })).toBeGreaterThan(0);
    await button(page, 'Sign out').click();
    await button(page, 'Sign out anyway').click();
    await expect(link(page, 'Get started').first()).toBeVisible();
    await page.goto('/terms-of-service');
    expect(await page.evaluate(countRows, place)).toBe(0);
  });

test('a tab with no socket shows nothing more of someone who has signed out in another', async ({
  page,
  context,
  ana: _,
}) => {
  await host(page, { title: 'Secret' });
  await page.routeWebSocket('**/ws', (socket) => socket.close());
  await page.goto('/');
  await expect(page.getByText('Secret')).toBeVisible();
  const other = await context.newPage();
  await other.goto('/profile');
  await button(other, 'Sign out').click();
  await expect(link(page, 'Get started').first()).toBeVisible();
});

test('a tab whose cookie has become someone else’s never shows one person’s reads under the other’s name', async ({
  page,
  ana: _,
}) => {
  await host(page, { title: 'Secret' });
  const tap = await tapSocket(page);
  await page.goto('/');
  await tap.hasReceived('auth_success');
  await page.evaluate(() => {
    const look = () => {
      window.wasMixed ||= /Cleo.*Secret/.test(document.body.textContent);
    };
    new MutationObserver(look).observe(document.body, { childList: true, subtree: true, characterData: true });
  });
  await tap.cut();
  await join(page, 'Cleo');
  tap.isCut = false;
  await expect(page.getByRole('heading', { name: 'Hello, Cleo' })).toBeVisible({ timeout: 30_000 });
  await expect(page.getByText('Secret')).toBeHidden();
  expect(await page.evaluate(() => window.wasMixed)).toBe(false);
});
