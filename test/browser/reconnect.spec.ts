import { expect } from '@playwright/test';
import { CLOSE_CODES } from '#contract/socket.ts';
import { tapSocket, test } from './support/chat.ts';
import { button, freezeClock } from './support/steps.ts';

test.use({ serviceWorkers: 'block' });

/** After a good connection, each socket opens and is closed with `code` as it says `auth`. Checks the wait before each. */
async function expectWaits(page, code, waits) {
  const tap = await tapSocket(page);
  await page.clock.install();
  await page.goto('/messages');
  await tap.hasReceived('auth_success');
  await freezeClock(page);
  const opened = [];
  await page.routeWebSocket('**/ws', (socket) => socket.onMessage(() => opened.push(socket)));
  await tap.socket.close();
  for (const [index, seconds] of waits.entries()) {
    await page.clock.runFor(seconds * 1000 - 1);
    expect(opened).toHaveLength(index);
    await page.clock.runFor(1);
    await expect.poll(() => opened.length).toBe(index + 1);
    await opened[index].close({ code });
  }
}

test('the count of attempts starts afresh when the socket opens', async ({ page, ana: _ }) => {
  await expectWaits(page, 1001, [1, 1, 1, 1, 1, 1]);
  await expect(button(page, 'Reconnect')).toBeHidden();
});

test('a socket that the server turns away counts as a failed attempt', async ({ page, ana: _ }) => {
  await expectWaits(page, CLOSE_CODES.refused, [1, 2, 4, 8, 16]);
  await expect(button(page, 'Reconnect')).toBeVisible();
});
