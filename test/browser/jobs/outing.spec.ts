import { expect } from '@playwright/test';
import { befriend, call, join, test } from '../support/fixtures.ts';
import { dayIn } from '../support/plans.ts';
import { job } from './job.ts';

const TITLE = 'Padel';
const datesSeenBy = (person) => person.card('series.dates').getByRole('listitem');

job(test, 'a weekly outing loses one date, and a freed place goes to the waiting list', async ({ sit }) => {
  const [ana, ben, cleo] = [await sit(), await sit(), await sit()];
  for (const [name, { page }] of Object.entries({ Ana: ana, Ben: ben, Cléo: cleo })) await join(page, name);
  for (const { page } of [ben, cleo]) await befriend(ana.page, page);

  await ana.page.goto('/');
  await ana.press(ana.link('nav.events'));
  await ana.press(ana.link('events.set_date'));
  await ana.fill(ana.field('event_form.title'), TITLE);
  await ana.fill(ana.field('event_form.start_date'), dayIn(5));
  await ana.press(ana.page.getByRole('switch', { name: ana.t('event_form.repeat') }));
  await ana.press(ana.button('event_form.everyone', { total: 2 }));
  await ana.fill(ana.field('event_form.capacity'), '2');
  await ana.press(ana.button('event_form.create'));

  const secondDate = datesSeenBy(ana).nth(1);
  await ana.press(secondDate.getByRole('button'));
  await ana.press(ana.button('series.skip'));
  await expect(secondDate).toContainText(ana.t('series.skipped'));
  await ana.look();

  const [{ id }] = await call(ben.page, 'GET', '/api/events');
  const benAnswers = (answer) => call(ben.page, 'PUT', `/api/events/${id}/rsvp`, answer);
  await benAnswers({ status: 'accepted' });
  await cleo.page.goto('/');
  await cleo.press(cleo.page.getByRole('main').getByRole('link', { name: TITLE }));
  await expect(cleo.text('events.full')).toBeVisible();
  await cleo.press(cleo.button('events.answers.accepted'));
  await expect(cleo.text('events.waiting_place', { place: 1 })).toBeVisible();
  await cleo.look();

  await benAnswers({ status: 'declined', date: dayIn(19) });
  // She hears of the free place when she next opens the app.
  await cleo.page.goto('/');
  await cleo.press(cleo.page.getByRole('link', { name: cleo.t('nav.notifications') }));
  await cleo.press(cleo.card('news.latest').locator(`a[href$="${dayIn(19)}"]`));
  await expect(cleo.page.getByRole('button', { name: cleo.t('events.people') })).toContainText(
    cleo.t('events.going', { count: 2 }),
  );
  await expect(cleo.text('events.waiting_place', { place: 1 })).toHaveCount(0);
  const standings = [
    'events.standings.waiting',
    'series.skipped',
    'events.standings.accepted',
    'events.standings.waiting',
  ];
  await expect(datesSeenBy(cleo)).toContainText(standings.map((key) => cleo.t(key)));
  await cleo.look();

  expect(ana.taps).toBe(10);
  expect(cleo.taps).toBe(4);
});
