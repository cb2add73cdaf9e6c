import { expect } from '@playwright/test';
import { befriend, call, join } from '../support/fixtures.ts';
import { parisTime, setBusy } from '../support/polls.ts';
import { test } from '../support/providers.ts';
import { job } from './job.ts';

const ASLEEP = /0?7:00\s–\s15:00/;

const stage = {};
test.beforeEach(({ pushService, serverClock, app }) => {
  Object.assign(stage, { pushService, serverClock, jobs: app.jobs });
});

job(test, 'someone on nights is neither suggested nor woken while asleep', async ({ sit }) => {
  const [nora, ben] = [await sit(), await sit()];
  const [evening, morning, waking] = [parisTime(0, 18), parisTime(1, 9), parisTime(1, 15)].map(Date.parse);
  async function travelTo(time) {
    stage.serverClock.lag = Date.now() - time;
    for (const { page } of [nora, ben]) await page.context().clock.setSystemTime(time);
    await stage.jobs.drain();
  }
  await travelTo(evening);
  const { id: noraId } = await join(nora.page, 'Nora');
  await join(ben.page, 'Ben');
  await befriend(ben.page, nora.page);
  for (const { page } of [nora, ben]) await setBusy(page, []);
  const phone = await stage.pushService.subscribe({
    must: { get: (path) => call(nora.page, 'GET', path), post: (path, body) => call(nora.page, 'POST', path, body) },
  });

  await nora.page.goto('/');
  await nora.press(nora.link('nav.calendar', {}, nora.page.getByRole('navigation')));
  await nora.press(nora.link('rota.title'));
  await nora.press(nora.button('rota.four_nights'));
  await nora.press(nora.button('common.save'));
  const sleep = nora.card('rota.sleep');
  await expect(sleep.getByText(nora.t('news.quiet_times'))).toBeInViewport();
  await expect(sleep.getByRole('listitem')).toHaveText(Array(4).fill(ASLEEP));
  await nora.look();
  await nora.page.close();

  await travelTo(morning);
  await ben.page.goto('/');
  await ben.press(ben.link('nav.calendar', {}, ben.page.getByRole('navigation')));
  await ben.press(ben.link('nav.together'));
  const bestTimes = ben.page.getByRole('list', { name: ben.t('planner.best') }).locator('> li');
  await expect(bestTimes).toHaveText(Array(3).fill(/18:00\s–\s20:00/));
  // Asked for any time of day, the finder begins when her sleep ends.
  await ben.page.goto('/available?kind=any');
  await expect(bestTimes).toHaveText(Array(3).fill(/15:00\s–\s17:00/));
  await bestTimes.first().scrollIntoViewIfNeeded();
  await ben.look();

  const { id } = await call(ben.page, 'POST', '/api/conversations', { friendId: noraId });
  await call(ben.page, 'POST', `/api/conversations/${id}/messages`, { clientId: crypto.randomUUID(), content: 'Tea?' });
  await travelTo(waking - 60_000);
  expect(phone.take()).toEqual([]);
  await travelTo(waking);
  expect(phone.take()).toMatchObject([{ body: 'Tea?' }]);

  expect(nora.taps).toBe(4);
  expect(ben.taps).toBe(2);
});
