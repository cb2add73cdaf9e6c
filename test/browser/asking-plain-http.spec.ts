import { expect } from '@playwright/test';
import { startServerProcess } from '#test/harness/server-process.ts';
import { createPoll, tapDays } from './support/asking.ts';
import { join, PASSWORD, test } from './support/fixtures.ts';
import { HOST, ON_PLAIN_HTTP } from './support/plain-http.ts';
import { submitCredentials } from './support/steps.ts';

test.use(ON_PLAIN_HTTP);

test('a poll is asked on plain HTTP with no guest links, and offers its own link', async ({ otherBrowser }) => {
  const server = await startServerProcess({ settings: { GUEST_LINKS: 'off' } });
  try {
    const page = await otherBrowser({ baseURL: server.url });
    const { email } = await join(page);
    await page.goto(`${server.url.replace('localhost', HOST)}/login?redirect_after=/polls/new`);
    await submitCredentials(page, 'Sign in', email, PASSWORD);
    await page.getByLabel('What’s the plan?').fill('Dinner');
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    await tapDays(page, 3, 4);
    expect(await createPoll(page)).toBe(page.url());
    await expect(page.getByRole('heading', { name: 'Dinner' })).toBeVisible();
  } finally {
    await server.stop();
  }
});
