import { execFileSync } from 'node:child_process';
import { expect } from '@playwright/test';
import { Temporal } from 'temporal-polyfill';
import { findProgram, PROGRAMS } from '#scripts/programs.mjs';
import { calendar, event, file } from '../support/calendars.ts';
import { befriend, call, join } from '../support/fixtures.ts';
import { chooseInMenu } from '../support/plans.ts';
import { test } from '../support/providers.ts';
import { busyTimes, button, confirmWeek, link, pickCalendar, toast } from '../support/steps.ts';

const [VANCOUVER, CASABLANCA, PARIS] = ['America/Vancouver', 'Africa/Casablanca', 'Europe/Paris'];

/** A Monday night in a winter in which the rules of Node 20 are an hour off in two of the three cities. */
const NOW = Date.parse('2027-01-12T00:30:00Z');

/** Every expected time comes from the system's tzdata, which shares neither code nor data with the product. */
const date = (TZ, ...words) =>
  execFileSync('date', words, { env: { TZ, TZDIR: findProgram(PROGRAMS.tzdata) }, encoding: 'utf8' }).trim();
const secondsAt = (zone, wallTime) => date(zone, '-d', wallTime, '+%s');
const clockIn = (zone, seconds) => date(zone, '-d', `@${seconds}`, '+%H:%M');
const spanIn = (zone, ends) => new RegExp(ends.map((seconds) => clockIn(zone, seconds)).join('\\s?–\\s?'));

/** Stands for a browser of any age: a page that asks it for the rules of a zone fails. */
function withoutZoneRules() {
  Intl.DateTimeFormat = new Proxy(Intl.DateTimeFormat, {
    construct(Format, [locale, options]) {
      if (options?.timeZone && options.timeZone !== 'UTC') throw new Error(`Asked for ${options.timeZone}`);
      return new Format(locale, options);
    },
  });
}

test('friends in Vancouver, Casablanca and Paris, one of them on nights, find a time and make the plan', async ({
  otherBrowser,
  serverClock,
}) => {
  serverClock.lag = Date.now() - NOW;
  async function arrive(name, timeZone, calendarFile) {
    const page = await otherBrowser({ timezoneId: timeZone });
    await page.clock.setSystemTime(NOW);
    await page.addInitScript(withoutZoneRules);
    const { id } = await join(page, name);
    await call(page, 'PUT', '/api/user/settings', { timeZone });
    await page.goto('/calendar?date=2027-01-12');
    await pickCalendar(page, calendarFile);
    await button(page, 'Import busy times').click();
    await expect(toast(page)).toContainText('Calendar imported');
    await confirmWeek(page);
    return { page, id, timeZone };
  }
  const daily = (zone, from, to) =>
    file(
      'mine.ics',
      calendar('Mine', [
        event({ date: Temporal.PlainDate.from('2025-09-01'), from, to, zone, lines: ['RRULE:FREQ=DAILY'] }),
      ]),
    );
  const vera = await arrive('Vera', VANCOUVER, 'test/calendars/vancouver.ics');
  const karim = await arrive('Karim', CASABLANCA, daily(CASABLANCA, 19, 23));
  const nora = await arrive('Nora', PARIS, daily(PARIS, 16, 17));
  const everyone = [vera, karim, nora];
  for (const friend of [karim, nora]) await befriend(vera.page, friend.page);
  await befriend(karim.page, nora.page);
  await link(nora.page, 'Work rota').click();
  await button(nora.page, '4 nights, 4 off').click();
  await button(nora.page, 'Save').click();
  await expect(toast(nora.page)).toContainText('Rota saved');

  const rounds = ['08:00', '10:00'].map((time) => secondsAt(VANCOUVER, `2027-01-12 ${time}`));
  for (const { page, timeZone } of [karim, nora]) {
    await page.goto(`/friend-calendar/${vera.id}?date=2027-01-12`);
    await expect(busyTimes(page)).toHaveText([spanIn(timeZone, rounds)]);
  }
  const shift = ['2027-01-12 21:00', '2027-01-13 07:00'].map((time) => secondsAt(PARIS, time));
  await vera.page.goto(`/friend-calendar/${nora.id}?date=2027-01-12`);
  await expect(busyTimes(vera.page).last()).toHaveText(spanIn(VANCOUVER, shift));

  // On a working day, only two hours lie between the end of Vera's rounds and the start of Karim's evening.
  const common = [rounds[1], secondsAt(CASABLANCA, '2027-01-12 19:00')];
  const bestOn = (page, day) => page.getByRole('list', { name: 'Best times' }).locator('> li').filter({ hasText: day });
  for (const me of everyone.toReversed()) {
    const others = everyone.filter((other) => other !== me);
    await me.page.goto(`/available?with=${others.map(({ id }) => id)}`);
    await me.page.getByRole('button', { name: /^Show/ }).first().click();
    const tuesday = bestOn(me.page, /Tue,? 12 Jan/);
    await expect(tuesday).toHaveText([spanIn(me.timeZone, common)]);
    await expect(tuesday).toContainText('All 3 are free');
    for (const { timeZone } of others)
      await expect(tuesday).toContainText(`${clockIn(timeZone, common[0])} in ${timeZone.split('/')[1]}`);
    await expect(bestOn(me.page, /Wed,? 13 Jan/)).toHaveCount(0);
  }

  await link(bestOn(vera.page, /Tue,? 12 Jan/), 'Plan this time').click();
  await expect(vera.page.getByLabel('Start time')).toHaveValue(clockIn(VANCOUVER, common[0]));
  await expect(vera.page.getByText('Everyone is free then')).toBeVisible();
  await vera.page.getByLabel('Title').fill('Call');
  await button(vera.page, 'Create the plan').click();
  await expect(vera.page.getByRole('heading', { name: 'Call' })).toBeVisible();
  const plan = vera.page.url();
  for (const { page, timeZone } of everyone) {
    await page.goto(plan);
    await expect(page.getByRole('main')).toContainText(spanIn(timeZone, common));
  }
  for (const { page, timeZone } of [karim, nora]) {
    await page.goto('/notifications');
    await expect(page.getByRole('main')).toContainText(`12 January at ${clockIn(timeZone, common[0])}`);
  }

  await chooseInMenu(vera.page, 'Edit');
  await vera.page.getByLabel('Start time').fill('19:00');
  await vera.page.getByLabel('End time').fill('21:00');
  const notFree = vera.page.getByRole('list', { name: 'Not free then' }).getByRole('listitem');
  await expect(notFree).toHaveText(['Karim Unavailable', 'Nora Busy']);
  await button(vera.page, 'Save').click();
  const dinner = ['19:00', '21:00'].map((time) => secondsAt(VANCOUVER, `2027-01-12 ${time}`));
  await expect(vera.page.getByRole('main')).toContainText(/19:00\s–\s21:00/);
  for (const { page, timeZone } of [karim, nora]) {
    await page.goto(plan);
    await expect(page.getByRole('main')).toContainText(spanIn(timeZone, dinner));
  }
});
