import sharp from 'sharp';
import { expect } from 'vitest';
import { fingerprint } from '#core/text/fingerprint.ts';
import { test } from '#test/harness/api-test.ts';
import { phonePhoto, upload } from '#test/harness/images.ts';
import { DINNER, host, openToGuests, poll, rsvp, SUNDAYS, votesOn } from '#test/harness/plans.ts';
import { forget } from './memo.ts';
import { eraseFromPlans, keepHandovers } from './participants/succession-actions.ts';
import { findPlan } from './queries.ts';

const photoOf = async (person) => (await upload(person, await phonePhoto())).body.id;
const storedImages = async ({ ctx }) => (await ctx.db.selectFrom('images').select('id').execute()).map(({ id }) => id);

test('a look follows the title until it is chosen, and again once the choice is taken back', async ({ ana }) => {
  const { path, ...plan } = await host(ana, []);
  expect(plan).toMatchObject({ emoji: '🍝', cover: 'dinner', chosenEmoji: null, chosenCover: null, photoUrl: null });
  expect(await ana.must.put(path, { title: 'Ciné' })).toMatchObject({ emoji: '🎬', cover: 'film' });
  await ana.must.put(path, { emoji: '🦞' });
  expect(await ana.must.put(path, { title: 'Plage' })).toMatchObject({ emoji: '🦞', cover: 'seaside' });
  expect(await ana.must.put(path, { emoji: null, cover: 'night' })).toMatchObject({ emoji: '🌊', cover: 'night' });
  for (const bad of [{ emoji: 'ab' }, { emoji: '🎂🎂' }, { emoji: '' }, { cover: '../x' }])
    expect((await ana.put(path, bad)).status).toBe(400);
  const stale = await ana.put(path, { cover: 'park', seen: { cover: [fingerprint(null)] } });
  expect(stale.body.code).toBe('changed_meanwhile');
});

test('a new look asks nobody again, and tells nobody', async ({ ana, ben }) => {
  const plan = await host(ana, [ben]);
  await rsvp(ben, plan, 'accepted');
  const news = await ben.must.get('/api/notifications');
  await ana.must.put(plan.path, { emoji: '🦞', cover: 'night', photoId: await photoOf(ana) });
  expect(await ben.must.get(plan.path)).toMatchObject({ emoji: '🦞', myStatus: 'accepted' });
  expect(await ben.must.get('/api/notifications')).toEqual(news);
});

test('a photo is served, without metadata, to participants and while the guest link lasts', async ({
  app,
  ana,
  ben,
  chloe,
}) => {
  const plan = await host(ana, [ben], { photoId: await photoOf(ana) });
  const guest = app.visitor();
  const { photoUrl } = await guest.must.get(await openToGuests(ana, plan));
  const replies = [ben.get(plan.photoUrl), guest.get(photoUrl), chloe.get(plan.photoUrl), guest.get(plan.photoUrl)];
  expect((await Promise.all(replies)).map(({ status }) => status)).toEqual([200, 200, 404, 401]);
  const { bytes } = await app.ctx.db.selectFrom('images').select('bytes').executeTakeFirstOrThrow();
  expect((await sharp(bytes).metadata()).exif).toBeUndefined();
  await ana.must.delete(`${plan.path}/guest-link`);
  expect((await guest.get(photoUrl)).status).toBe(404);
});

test('a photo survives a retry, and is erased when it is replaced or its plan goes', async ({ app, ana, ben }) => {
  const wanted = { ...DINNER, clientId: 'one', photoId: await photoOf(ana) };
  await ana.must.post('/api/events', wanted);
  const { id, photoUrl } = await ana.must.post('/api/events', { ...wanted, cover: 'park', isCorrection: true });
  const path = `/api/events/${id}`;
  const bens = await photoOf(ben);
  expect((await ana.put(path, { photoId: bens })).status).toBe(404);
  expect((await ana.get(photoUrl)).status).toBe(200);
  const photoId = await photoOf(ana);
  for (const _ of [1, 2]) expect((await ana.must.put(path, { photoId })).photoUrl).not.toBe(photoUrl);
  expect((await storedImages(app)).sort()).toEqual([bens, photoId].sort());
  await ana.must.delete(path);
  expect(await storedImages(app)).toEqual([bens]);
});

test('a plan that is handed over loses its photo, even if it keeps its details', async ({ app, ana, ben }) => {
  const plan = await host(ana, [ben], { photoId: await photoOf(ana), cover: 'park' });
  await rsvp(ben, plan, 'accepted');
  await keepHandovers(app.ctx, ana, [{ planId: plan.id, heirId: ben.id, keepsDetails: true }]);
  await eraseFromPlans(app.ctx, ana);
  expect(await ben.must.get(plan.path)).toMatchObject({ isHost: true, photoUrl: null, cover: 'park' });
  expect(await storedImages(app)).toEqual([]);
});

test('a list shows who has a seat on the next date and how many have answered, remembered or not', async ({
  app,
  ana,
  ben,
  chloe,
}) => {
  const series = await host(ana, [ben, chloe], { ...SUNDAYS, capacity: 2 });
  const link = await openToGuests(ana, series);
  const zoe = app.visitor();
  await zoe.must.put(`${link}/answer`, { name: 'Zoé', status: 'accepted' });
  await rsvp(ben, series, 'accepted');
  const undecided = await poll(ana, [ben, chloe]);
  await ben.must.put(`${undecided.path}/votes`, votesOn(undecided, 'no'));
  const expected = [
    { going: { total: 0, faces: [] }, replies: { asked: 3, answered: 1 } },
    {
      going: { total: 2, faces: [{ name: expect.stringMatching(/^Ana ./) }, { name: 'Zoé' }] },
      replies: { asked: 4, answered: 3 },
    },
  ];
  expect(await chloe.must.get('/api/events')).toMatchObject(expected);
  for (const { id } of [series, undecided]) forget(await findPlan(app.ctx.db, { id }));
  expect(await chloe.must.get('/api/events')).toMatchObject(expected);
  expect((await zoe.must.get(link)).going.faces[0]).toMatchObject({ name: 'Ana', imageUrl: null });
});

test('a poll gives the votes of its first few voters but me, and of all on request', async ({ app, ana, ben }) => {
  const asked = await poll(ana, [ben]);
  const link = await openToGuests(ana, asked);
  await ana.must.put(`${asked.path}/votes`, votesOn(asked, 'yes'));
  await ben.must.put(`${asked.path}/votes`, votesOn(asked, 'no'));
  for (let count = 0; count < 9; count++)
    await app.visitor().must.put(`${link}/answer`, { name: `Guest ${count}`, ...votesOn(asked, 'if_need_be') });
  const { voters, options } = await ana.must.get(`${asked.path}?people=first`);
  expect([voters.length, voters[0].firstName]).toEqual([8, 'Ben']);
  expect(options.map(({ votes }) => votes.slice(0, 2))).toEqual([
    ['no', 'if_need_be'],
    [null, null],
    [null, null],
  ]);
  const all = await app.visitor().must.get(`${link}?people=first&grid=all`);
  expect([all.voters.length, all.voters[0].name, all.options[0].votes.length]).toEqual([11, 'Ana', 11]);
});
