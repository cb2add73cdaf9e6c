import { expect } from '@playwright/test';
import { bubbles, expectTexts, post, sign, storedTexts, tapSocket } from '../support/chat.ts';
import { befriend, call, join, test } from '../support/fixtures.ts';
import { job } from './job.ts';

const SECOND = 1000;
const MINUTE = 60 * SECOND;

/** A laptop knows that it is offline. A phone in a tunnel doesn't: its calls just fail. */
async function networkOf(page, knowsWhenOffline) {
  const tap = await tapSocket(page);
  await page.route('**/api/**', (route) => (tap.isCut ? route.abort() : route.continue()));
  return {
    async lose() {
      await tap.cut();
      await page.context().setOffline(knowsWhenOffline);
    },
    async regain() {
      const before = tap.attempts;
      tap.isCut = false;
      await page.context().setOffline(false);
      // The clock is hurried only until the page dials: any further, and it gives up before the real server can answer.
      for (let waited = 0; waited < MINUTE && tap.attempts === before; waited += SECOND)
        await page.clock.runFor(SECOND);
    },
  };
}

job(test, 'friends keep writing while one is cut off for five minutes', async ({ sit, byKeyboard }) => {
  const [ana, ben] = [await sit(), await sit()];
  await join(ana.page, 'Ana');
  const { id: friendId } = await join(ben.page, 'Ben');
  await befriend(ana.page, ben.page);
  const chat = await call(ana.page, 'POST', '/api/conversations', { friendId });
  await post(ben.page, chat, 'Where are you?');
  const network = await networkOf(ana.page, byKeyboard);
  await ana.page.clock.install();

  async function write(who, text) {
    await who.fill(who.page.getByRole('textbox', { name: who.t('chat.message'), exact: true }), text);
    await who.press(who.button('chat.send'));
  }
  const marked = (who, key) => bubbles(who.page).filter({ has: sign(who.page, who.t(key)) });
  const reads = (...texts) => texts.map((text) => new RegExp(`^${text}`));

  await ana.page.goto('/');
  await ana.press(ana.card('chores.title').getByRole('link'));
  await write(ana, 'On the train');
  // Until the message is stored, Home has another chore in its place.
  await expect.poll(() => storedTexts(ben.page, chat)).toContain('On the train');
  await ben.page.goto('/');
  await ben.press(ben.card('chores.title').getByRole('link'));
  await expect(ben.page.getByRole('log')).toContainText(
    new RegExp(`Where are you.*${ben.t('chat.unread', { count: 1 })}On the train`),
  );
  await expect(marked(ana, 'chat.read')).toHaveText(reads('On the train'));

  await network.lose();
  await write(ana, 'Tunnel ahead');
  await write(ben, 'I have a table');
  await ana.page.clock.runFor(2 * MINUTE);
  await write(ana, 'Order for me');
  await write(ben, 'Pizza or pasta');
  await ana.page.clock.runFor(3 * MINUTE);
  await expect(marked(ana, 'chat.sending')).toHaveText(reads('Tunnel ahead', 'Order for me'));
  await expect(marked(ben, 'chat.sent')).toHaveText(reads('I have a table', 'Pizza or pasta'));
  await expect(ana.text('waiting.offline', { count: 2 })).toBeVisible();
  await expect(ana.button('live.reconnect')).toBeVisible();
  await ana.look();

  await network.regain();
  const all = ['Where are you?', 'On the train', 'I have a table', 'Pizza or pasta', 'Tunnel ahead', 'Order for me'];
  for (const who of [ana, ben]) {
    await expectTexts(who.page, all);
    await expect(marked(who, 'chat.read')).toHaveCount(3);
    await expect(who.text('waiting.offline', { count: 2 })).toBeHidden();
    await who.look();
  }
  expect(await storedTexts(ben.page, chat)).toEqual(all);
  expect([ana.taps, ben.taps]).toEqual([7, 5]);
});
