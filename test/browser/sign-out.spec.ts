import { expect } from '@playwright/test';
import { composer, sign, test, write } from './support/chat.ts';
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
