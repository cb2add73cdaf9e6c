import sharp from 'sharp';
import { expect } from 'vitest';
import { RATE_LIMITS } from '#contract/limits.ts';
import { DAY } from '#core/time/instant.ts';
import { previewLink } from '#server/pages/link-previews.ts';
import { test as base } from '#test/harness/api-test.ts';
import { phonePhoto, upload } from '#test/harness/images.ts';
import { eveningOf, host, openToGuests, poll, rsvp, SUNDAYS } from '#test/harness/plans.ts';

const test = base.extend({
  /** Opens Ana's plan to guests, and gives a function that reads its link's preview. */
  share: ({ app, ana }, use) =>
    use(async (plan) => {
      const page = new URL((await openToGuests(ana, plan)).replace('/api/guest', '/g'), app.address);
      return () => previewLink(app.ctx, page, 'en');
    }),
});

/** The picture's alternative text has the very words that are drawn. */
const wordsOf = async (preview) => (await preview()).picture.alt.replace(/\s/g, ' ').split(' — ').slice(1);
const download = async (app, path) => Buffer.from(await (await fetch(app.address + path)).arrayBuffer());

const NO_TIMES = { startTime: null, endTime: null };

test.for([
  ['times', {}, 'Tuesday 2 March', '19:00 – 21:00 · UTC+1'],
  ['no end', { endTime: null }, 'Tuesday 2 March', '19:00 · UTC+1'],
  ['a night', { startTime: '22:00', endTime: '02:00' }, 'Tuesday 2 March', /^22:00 – 0?2:00 · UTC\+1$/],
  ['slots', { ...NO_TIMES, timeSlots: ['morning', 'evening'] }, 'Tuesday 2 March', /8:00 – 12:00 and 18:00 – 23:00/],
  ['a whole day', NO_TIMES, 'Tuesday 2 March'],
  ['whole days', { ...NO_TIMES, endDate: '2027-03-04' }, /^Tuesday 2 (March )?– Thursday 4 March$/],
  ['days with times', { endDate: '2027-03-04' }, /^Tuesday 2 .*Thursday 4 March$/, 'Tue 19:00 – Thu 21:00 · UTC+1'],
  ['another zone', { timeZone: 'Asia/Tokyo', startTime: '01:00', endTime: null }, 'Tuesday 2 March', /1:00 · UTC\+9$/],
  ['another year', { ...NO_TIMES, startDate: '2028-01-08', endDate: '2028-01-08' }, /^Saturday,? 8 January 2028$/],
  ['a series', SUNDAYS, 'Every Sunday', 'Next on 7 March, 20:00 – 21:00 · UTC+1'],
  ['a daily series', { ...SUNDAYS, ...NO_TIMES, daysOfWeek: [1, 2, 3, 4, 5, 6, 7] }, 'Every day', 'Next on 1 March'],
])('the picture of a plan with %s says when it is', async ([, details, ...lines], { ana, share }) => {
  const expected = lines.map((line) => (typeof line === 'string' ? line : expect.stringMatching(line)));
  expect(await wordsOf(await share(await host(ana, [], details)))).toEqual(expected);
});

test('it is in the host’s language and clock, and in the plan’s zone', async ({ ana, share }) => {
  const preview = await share(await host(ana, [], { startDate: '2027-04-01', endDate: '2027-04-01' }));
  await ana.must.put('/api/user/settings', { language: 'French', timeZone: 'Asia/Tokyo', clock: '12' });
  expect(await wordsOf(preview)).toEqual(['Jeudi 1er avril', '7:00 PM – 9:00 PM · UTC+2']);
});

test('a series names its next date that takes place, and a plan that is over or off invites nobody', async ({
  app,
  ana,
  share,
}) => {
  const [series, dinner] = [await host(ana, [], SUNDAYS), await host(ana, [])];
  const [ofSeries, ofDinner] = [await share(series), await share(dinner)];
  await ana.must.put(`${series.path}/dates/2027-03-07`, { isSkipped: true });
  expect((await wordsOf(ofSeries))[1]).toContain('14 March');
  await ana.must.post(`${series.path}/cancel`);
  expect(await wordsOf(ofSeries)).toEqual(['Called off']);
  app.clock.advance(2 * DAY);
  expect(await wordsOf(ofDinner)).toEqual(['This plan is over', 'Tuesday 2 March']);
  expect((await ofDinner()).description).toBe('This plan is over.');
});

test('a poll counts the options that are still open', async ({ app, ana, share }) => {
  const preview = await share(await poll(ana, [], { options: [2, 3, 6].map(eveningOf) }));
  expect(await wordsOf(preview)).toEqual(['When can you come?', expect.stringMatching(/^3 options · 2 ?– ?6 March$/)]);
  app.clock.advance(3 * DAY);
  expect(await wordsOf(preview)).toEqual(['When can you come?', '1 option · 6 March']);
  app.clock.advance(3 * DAY);
  expect(await wordsOf(preview)).toEqual(['No date yet']);
});

test('a grid counts the days that are still to come', async ({ app, ana, share }) => {
  const grid = {
    dates: ['2027-03-02', '2027-03-06'],
    startTime: '20:00',
    endTime: '01:00',
    stepMinutes: 60,
    minutes: 60,
  };
  const preview = await share(await poll(ana, [], { options: undefined, grid }));
  expect(await wordsOf(preview)).toEqual(['When can you come?', expect.stringMatching(/^2 days · 2 ?– ?6 March$/)]);
  app.clock.advance(3 * DAY);
  expect(await wordsOf(preview)).toEqual(['When can you come?', '1 day · 6 March']);
});

test('a poll that is past its deadline asks for no answer', async ({ app, ana, share }) => {
  const preview = await share(await poll(ana, [], { deadline: '2027-03-01T12:00:00Z' }));
  app.clock.advance(DAY);
  expect(await wordsOf(preview)).toEqual(['No date yet', 'Answers are closed']);
  expect((await preview()).description).toBe('Answers are closed, and Ana has not set a date yet.');
});

test('the address changes with the picture, and nothing else of the plan is in either', async ({
  app,
  ana,
  ben,
  share,
}) => {
  const plan = await host(ana, [ben]);
  const preview = await share(plan);
  const pathNow = async () => (await preview()).picture.path;
  const first = await pathNow();
  const reply = await fetch(app.address + first);
  expect([reply.headers.get('content-type'), reply.headers.get('cache-control')]).toEqual(['image/jpeg', 'no-store']);
  const bytes = Buffer.from(await reply.arrayBuffer());
  expect(await sharp(bytes).metadata()).toMatchObject({ width: 1200, height: 630 });

  await ana.must.put(plan.path, { location: '12 Secret Street', description: 'Secret' });
  await rsvp(ben, plan, 'accepted');
  expect(await pathNow()).toBe(first);

  const photoId = (await upload(ana, await phonePhoto())).body.id;
  const paths = new Set([first]);
  const timing = { startDate: '2027-03-03', endDate: '2027-03-03' };
  const changes = [{ title: 'Lunch' }, { emoji: '🦞' }, { cover: 'night' }, { timing }, { photoId }];
  for (const change of changes) {
    await ana.must.put(plan.path, change);
    paths.add(await pathNow());
  }
  expect(paths.size).toBe(changes.length + 1);
  // An old address gives today's picture, so a title or a photo that was taken back is gone.
  const corner = await sharp(await download(app, first))
    .extract({ left: 1100, top: 10, width: 1, height: 1 })
    .raw()
    .toBuffer();
  expect([...corner]).toEqual([255, 99, 71].map((tomato) => expect.closeTo(tomato, -1.3)));
});

test('a link that is reset, closed or disabled gives no picture, though it was drawn, and no token is logged', async ({
  app,
  start,
  ana,
}) => {
  const plan = await host(ana, []);
  const statusOf = async (link, server = app) => (await fetch(`${server.address}${link}/picture.jpg`)).status;
  const first = await openToGuests(ana, plan);
  expect(await Promise.all(Array.from({ length: 10 }, () => statusOf(first)))).toEqual(Array(10).fill(200));
  await ana.must.delete(`${plan.path}/guest-link`);
  expect(await statusOf(first)).toBe(404);
  const second = await openToGuests(ana, plan);
  expect([await statusOf(first), await statusOf(second)]).toEqual([404, 200]);
  expect(await statusOf(second, await start({ GUEST_LINKS: 'off' }))).toBe(404);
  for (const link of [first, second]) expect(app.logged.join()).not.toContain(link.split('/').at(-1));
});

test('pictures have a rate limit of their own', async ({ start }) => {
  const visitor = (await start({ RATE_LIMITS: 'on' })).visitor();
  for (let count = 0; count < RATE_LIMITS.linkPicture.max; count++) await visitor.get('/api/guest/guess/picture.jpg');
  expect((await visitor.get('/api/guest/guess/picture.jpg')).status).toBe(429);
  expect((await visitor.get('/api/guest/guess')).status).toBe(404);
});
