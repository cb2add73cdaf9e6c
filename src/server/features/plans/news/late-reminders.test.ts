import { expect } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '#core/time/instant.ts';
import { DINNER, host, SUNDAYS, takeNews } from '#test/harness/plans.ts';
import { test as base } from '#test/harness/push-test.ts';

const test = base.extend({
  /** Moves the clock to a time in UTC, and gives the kinds of the pushes that Ana's phone then gets. */
  pushesAt: async ({ app, service, ana }, use) => {
    const phone = await service.subscribe(ana);
    await use(async (time) => {
      app.clock.advance(Date.parse(`2027-03-${time}:00Z`) - app.clock.now());
      await app.jobs.drain();
      return phone.take().map(({ tag }) => tag.split(':')[0]);
    });
  },
});

const ALL_DAY = { startTime: null, endTime: null };
const lastTtl = (service) => service.requests.at(-1).headers.ttl * SECOND;

test.for([
  ['a plan', {}, '02T16:00', 'event_reminder', 2 * HOUR],
  ['a whole day in another zone', { ...ALL_DAY, timeZone: 'Asia/Tokyo' }, '01T09:00', 'event_reminder', 6 * HOUR],
  ['a date of a series', SUNDAYS, '07T17:30', 'series_reminder', 90 * MINUTE],
])(
  'a push service keeps the reminder of %s only until its start',
  async ([, details, time, kind, left], { ana, service, pushesAt }) => {
    await host(ana, [], details);
    expect(await pushesAt(time)).toEqual([kind]);
    expect(lastTtl(service)).toBeLessThan(left);
    expect(lastTtl(service)).toBeGreaterThan(left - MINUTE);
  },
);

test('a request for an answer is kept only until the start, and other news for a day', async ({
  ana,
  chloe,
  service,
  pushesAt,
}) => {
  await host(chloe, [ana]);
  expect(await pushesAt('01T08:00')).toContain('event_invitation');
  expect(lastTtl(service)).toBe(DAY);
  expect(await pushesAt('02T15:00')).toEqual(['answer_reminder']);
  expect(lastTtl(service)).toBeLessThan(3 * HOUR);
});

test('a request to answer for whole days comes in the evening, and not at midnight', async ({
  ana,
  chloe,
  pushesAt,
}) => {
  await host(chloe, [ana], { ...ALL_DAY, startDate: '2027-03-05', endDate: '2027-03-07' });
  expect(await pushesAt('03T16:59')).not.toContain('answer_reminder');
  expect(await pushesAt('03T17:00')).toEqual(['answer_reminder']);
});

test('quiet hours do not hold the reminder of a whole day into that day', async ({ ana, pushesAt }) => {
  await ana.must.put('/api/notifications/preferences', { quietHours: { from: '17:00', to: '08:00' } });
  await host(ana, [], ALL_DAY);
  expect([await pushesAt('01T17:00'), await pushesAt('02T07:01')]).toEqual([[], []]);
});

test('a request for an answer that a busy service put off is not sent after the start', async ({
  ana,
  chloe,
  service,
  pushesAt,
}) => {
  await host(chloe, [ana]);
  await pushesAt('01T08:00');
  service.interfere(() => ({ status: 503 }));
  await pushesAt('02T15:00');
  service.interfere();
  expect(await pushesAt('02T18:00')).toEqual([]);
});

test('a held reminder follows a plan that is brought forward', async ({ ana, pushesAt }) => {
  await ana.must.put('/api/notifications/preferences', { quietHours: { from: '16:00', to: '18:30' } });
  const plan = await host(ana, []);
  await pushesAt('02T16:00');
  await ana.must.put(plan.path, { timing: { ...DINNER, startTime: '18:00' } });
  expect(await pushesAt('02T17:31')).toEqual([]);
});

test('a server that was down until the start reminds nobody', async ({ ana, pushesAt }) => {
  await host(ana, []);
  expect([await pushesAt('02T18:00'), await takeNews(ana)]).toEqual([[], []]);
});
