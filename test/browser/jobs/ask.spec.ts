import { expect } from '@playwright/test';
import { Temporal } from 'temporal-polyfill';
import { call, join, test } from '../support/fixtures.ts';
import { job } from './job.ts';

/** Today, and a Sunday that ends its month, which leaves the least of this week and of this month. */
function daysToTry() {
  const today = Temporal.Now.plainDateISO('Europe/Paris');
  let worst = today;
  while (worst.dayOfWeek !== 7 || worst.day !== worst.daysInMonth) worst = worst.add({ days: 1 });
  return [today, worst];
}

job(test, 'someone with no friends and no calendar offers six dates, and shares them', async ({ sit }) => {
  const [today, worst] = daysToTry();
  const ways = [
    { from: today, enter: (ana) => [ana.link('home.ask_action')], taps: 10 },
    {
      from: worst,
      enter: (ana) => [ana.button('start.button'), ana.page.getByRole('link', { name: ana.t('start.ask') })],
      taps: 11,
    },
  ];
  for (const { from, enter, taps } of ways) {
    const ana = await sit();
    const { page } = ana;
    await join(page, 'Ana');
    if (from !== today) await page.clock.setFixedTime(`${from}T12:00:00Z`);
    // Chromium on Linux has no share sheet, so this stands in for the phone's.
    await page.addInitScript(() => {
      navigator.share = async (shared) => void Object.assign(window, { shared });
    });
    await page.goto('/');
    for (const control of enter(ana)) await ana.press(control);
    await ana.fill(ana.field('polls.title'), 'Dinner');
    const dates = [2, 5, 12, 19, 26, 34].map((days) => `${from.add({ days })}`);
    for (const date of dates) await ana.press(page.locator(`[data-day="${date}"] button`));
    await ana.press(ana.button('polls.create'));
    await ana.press(ana.button('invite.share', {}, page.getByRole('dialog')));
    expect([ana.taps, ana.fields]).toEqual([taps, 1]);

    const { url } = await page.evaluate(() => window.shared);
    const poll = await call((await sit()).page, 'GET', new URL(url).pathname.replace('/g/', '/api/guest/'));
    expect([poll.title, poll.options.map(({ start }) => start.slice(0, 10))]).toEqual(['Dinner', dates]);
  }
});
