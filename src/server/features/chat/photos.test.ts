import { unzipSync } from 'fflate';
import sharp from 'sharp';
import { expect } from 'vitest';
import { IMAGE_QUOTA_BYTES, MAX_ALBUM_PHOTOS, MAX_ANIMATION_FRAMES } from '#contract/limits.ts';
import { animation, plainPhoto } from '#test/harness/albums.ts';
import { directChat, groupChat, say } from '#test/harness/chat.ts';
import { upload } from '#test/harness/images.ts';
import { befriend } from '#test/harness/people.ts';
import { host } from '#test/harness/plans.ts';
import { test } from '#test/harness/push-test.ts';

const store = async (person, bytes) => (await upload(person, await bytes)).body.id;
const storeAll = (person, ...widths) => Promise.all(widths.map((width) => store(person, plainPhoto(width))));
const widthsOf = (photos) => photos.map(({ width }) => width);

async function bytesAt(person, url) {
  const reply = await fetch(person.origin + url, { headers: { cookie: person.cookie() } });
  return Buffer.from(await reply.arrayBuffer());
}

const headerAt = async (person, url) => sharp(await bytesAt(person, url)).metadata();

const countStored = ({ ctx }) =>
  Promise.all(
    ['images', 'imagePreviews'].map(async (table) => (await ctx.db.selectFrom(table).selectAll().execute()).length),
  );

test('an album is one message in the order given, whose first photo is all that a released client sees', async ({
  app,
  service,
  ana,
  ben,
  chloe,
}) => {
  const chat = await directChat(ana, ben);
  const phone = await service.subscribe(ben);
  const photoIds = await storeAll(ana, 30, 10, 20);
  const sent = await say(ana, chat, '', { photoIds, clientId: 'reply lost' });
  expect(await say(ana, chat, '', { photoIds, clientId: 'reply lost' })).toMatchObject({ seq: 1, album: sent.album });
  expect(sent.photo).toMatchObject({ url: sent.album[0].url, width: 30 });
  expect(widthsOf(await Promise.all(sent.album.map(({ url }) => headerAt(ben, url))))).toEqual([30, 10, 20]);
  expect(await headerAt(ben, `${chat}/messages/1/photo`)).toMatchObject({ width: 30 });
  expect((await chloe.get(sent.album[1].previewUrl)).status).toBe(404);
  app.clock.advance(60_000);
  await app.jobs.drain();
  expect(phone.take()).toMatchObject([{ body: '3 photos' }]);
  expect(await say(ana, chat, '', { photoIds: await storeAll(ana, 40) })).not.toHaveProperty('album');
});

test('an album that is refused attaches nothing, even in a commit that it shares', async ({ ana, ben }) => {
  const chat = await directChat(ana, ben);
  const [mine, [bens]] = [await storeAll(ana, 10, 20), await storeAll(ben, 30)];
  const tooMany = Array.from({ length: MAX_ALBUM_PHOTOS + 1 }, (_, index) => `photo${index}`);
  const bad = [[...mine, bens], [...mine, 'unknown'], [mine[0], mine[0]], [], tooMany];
  const [, ...replies] = await Promise.all([
    say(ben, chat, 'Meanwhile'),
    ...bad.map((photoIds, index) =>
      ana.post(`${chat}/messages`, { clientId: `bad${index}`, content: 'Look', photoIds }),
    ),
    ana.post(`${chat}/messages`, { clientId: 'both', photoId: mine[0], photoIds: [mine[1]] }),
  ]);
  expect(replies.map(({ status }) => status)).toEqual([404, 404, 404, 400, 400, 400]);
  for (const { body } of replies) expect(Object.keys(body.fields)).toEqual(['photoIds']);
  expect(await say(ana, chat, '', { photoIds: mine })).toMatchObject({ seq: 2, album: [{ width: 10 }, { width: 20 }] });
});

test('its sender takes photos out of an album one by one, and a repeat changes nothing', async ({ app, ana, ben }) => {
  const chat = await directChat(ana, ben);
  const photoIds = await storeAll(ana, 10, 20, 30);
  const { album } = await say(ana, chat, '', { photoIds });
  const remove = (person, id, seq = 1) => person.delete(`${chat}/messages/${seq}/photos/${id}`);
  expect((await remove(ben, photoIds[0])).status).toBe(404);
  for (const _ of [1, 2])
    expect((await remove(ana, photoIds[0])).body).toMatchObject({ photo: { width: 20 }, album: album.slice(1) });
  expect((await ben.get(album[0].url)).status).toBe(404);
  expect(await countStored(app)).toEqual([2, 2]);
  await Promise.all(photoIds.slice(1).map((id) => remove(ana, id)));
  expect((await ben.must.get(`${chat}/changes`)).messages).toMatchObject([{ isDeleted: true, photo: null }]);

  const [photoId] = await storeAll(ana, 40);
  await say(ana, chat, 'The view', { photoId });
  await remove(ana, photoId, 1);
  expect(await countStored(app)).toEqual([1, 1]);
  expect((await remove(ana, photoId, 2)).body).toMatchObject({ isDeleted: false, content: 'The view', photo: null });
  expect(await countStored(app)).toEqual([0, 0]);
});

test('every photo of an album is exported, and goes with its message, its group or its sender', async ({
  app,
  ana,
  ben,
}) => {
  const [direct, { chat, group }] = [await directChat(ana, ben), await groupChat(ben, ana)];
  const photoIds = await storeAll(ana, 10, 20);
  await say(ana, direct, '', { photoIds });
  for (const where of [direct, chat]) await say(ana, where, '', { photoIds: await storeAll(ana, 10, 20) });
  const files = unzipSync(await bytesAt(ana, '/api/account/archive'));
  for (const id of photoIds) {
    expect(files).toHaveProperty([`photos/${id}.webp`]);
    expect(Buffer.from(files['pages/messages.html']).toString()).toContain(`photos/${id}.webp`);
  }
  await ana.must.delete(`${direct}/messages/1`);
  expect(await countStored(app)).toEqual([4, 4]);
  await ben.must.delete(group);
  expect(await countStored(app)).toEqual([2, 2]);
  await ana.must.delete('/api/account', { confirmation: 'DELETE' });
  await app.jobs.drain();
  expect(await countStored(app)).toEqual([0, 0]);
  expect((await ben.must.get(`${direct}/messages`)).messages.at(-1)).not.toHaveProperty('album');
});

test('a preview is small, and a photo from before there were previews is given whole', async ({ app, ana, ben }) => {
  const { photo } = await say(ana, await directChat(ana, ben), '', {
    photoId: await store(ana, plainPhoto(4000, 3000)),
  });
  expect(await headerAt(ben, photo.url)).toMatchObject({ width: 1600, height: 1200 });
  expect(await headerAt(ben, photo.previewUrl)).toMatchObject({ width: 720, height: 540 });
  await app.ctx.db.deleteFrom('imagePreviews').execute();
  expect(await headerAt(ben, photo.previewUrl)).toMatchObject({ width: 1600 });
});

test.for(['gif', 'webp'])(
  'an animated %s keeps its frames and its pace in a chat, and is still on a cover',
  async (format, { ana, ben }) => {
    const moving = () => store(ana, animation({ format, frames: 3, side: 800, delay: 250 }));
    const { photo } = await say(ana, await directChat(ana, ben), '', { photoId: await moving() });
    expect(photo).toMatchObject({ isAnimated: true, width: 720, height: 720 });
    expect(await headerAt(ben, photo.url)).toMatchObject({ pages: 3, delay: [250, 250, 250], loop: 0 });
    const { photoUrl } = await host(ana, [], { photoId: await moving() });
    for (const still of [photo.previewUrl, photoUrl]) {
      const { pages = 1, width } = await headerAt(ana, still);
      expect([pages, width]).toEqual([1, 720]);
    }
  },
);

test('an animation that is too long is refused with the length that would fit', async ({ ana }) => {
  const refusalOf = async (shape) => (await upload(ana, await animation(shape))).body;
  expect(await refusalOf({ frames: MAX_ANIMATION_FRAMES + 1, side: 4 })).toMatchObject({
    code: 'animation_too_long',
    message: 'This animation is too long: at its size, the limit is 500 frames.',
  });
  expect((await refusalOf({ frames: 11, side: 2000 })).message).toContain('the limit is 10 frames');
  expect(await refusalOf({ frames: MAX_ANIMATION_FRAMES, side: 4 })).toHaveProperty('id');
});

test('a gallery pages both ways, with nothing deleted, from before I joined or from someone I blocked', async ({
  ana,
  ben,
  chloe,
}) => {
  const { chat, group } = await groupChat(ana, ben);
  const post = async (person, content) => say(person, chat, content, { photoIds: await storeAll(person, 10) });
  await post(ana, 'Early');
  await befriend(ana, chloe);
  await ana.must.post(`${group}/members`, { memberIds: [chloe.id] });
  const { seq } = await post(ana, 'One');
  await say(ana, chat, 'Only words');
  await post(ben, 'By Ben');
  await ana.must.delete(`${chat}/messages/${(await post(ana, 'Deleted')).seq}`);
  await post(ana, 'Two');
  const page = async (person, query = '') => {
    const { messages, hasMore } = await person.must.get(`${chat}/photos?${query}`);
    return [...messages.map(({ content }) => content), hasMore];
  };
  expect(await page(ben)).toEqual(['Early', 'One', 'By Ben', 'Two', false]);
  expect(await page(ben, 'limit=2')).toEqual(['By Ben', 'Two', true]);
  expect(await page(ben, `limit=2&before=${seq + 1}`)).toEqual(['Early', 'One', false]);
  expect(await page(chloe, 'limit=2&after=0')).toEqual(['One', 'By Ben', true]);
  await chloe.must.put(`/api/blocks/${ben.id}`);
  expect(await page(chloe, 'limit=2')).toEqual(['One', 'Two', false]);
});

test('the upload that filled the quota can be repeated, and no other is taken', async ({ app, ana }) => {
  const send = async (clientId) => (await upload(ana, await plainPhoto(40), `/api/images?clientId=${clientId}`)).body;
  const [earlier, last] = [await send('earlier'), await send('last')];
  const size = (row) => row(row.lit(IMAGE_QUOTA_BYTES), '-', row.ref('size'));
  await app.ctx.db.updateTable('images').set('size', size).where('id', '=', earlier.id).execute();
  expect(await send('last')).toEqual(last);
  expect((await send('next')).code).toBe('image_quota_reached');
});
