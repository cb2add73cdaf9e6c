import { expect } from '@playwright/test';
import { startMailServer } from '#test/harness/mail.ts';
import { networkOf } from '#test/stand-ins/loopback.ts';
import { startPushService } from '#test/stand-ins/push-service.ts';
import { test as base } from './fixtures.ts';
import { startAppHere } from './providers.ts';

/** A server whose mails and pushes can both be read. */
export const test = base.extend({
  server: [
    async ({ browserName: _ }, use) => {
      const [mail, pushService] = [await startMailServer(), await startPushService()];
      const app = await startAppHere({ ...mail.settings, RATE_LIMITS: 'off' }, { network: networkOf(pushService) });
      await use({ url: app.url, mail, pushService });
      for (const started of [app, mail, pushService]) await started.stop();
    },
    { scope: 'worker' },
  ],
});

/** Waits until this address has had `count` mails, and gives the last of them. */
export async function nthMail({ mail }, address, count) {
  const inbox = () => mail.inbox.filter(({ to }) => to === address);
  await expect.poll(() => inbox().length).toBe(count);
  return inbox().at(-1);
}

/** Waits for the one push that is on its way to a browser of the stand-in. */
export async function nextPush(browser) {
  const pushes = [];
  await expect.poll(() => pushes.push(...browser.take())).toBe(1);
  return pushes[0];
}
