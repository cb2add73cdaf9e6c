import { randomUUID } from 'node:crypto';
import sharp from 'sharp';
import { expect } from 'vitest';
import { DAY } from '#core/time/instant.ts';
import { countQueries, dumpDatabase, test } from '#test/harness/api-test.ts';
import { directChat, say } from '#test/harness/chat.ts';
import { phonePhoto, upload } from '#test/harness/images.ts';
import { befriend, signInAgain } from '#test/harness/people.ts';
import { connect } from '#test/harness/socket.ts';

const count = (length) => Array.from({ length }, (_, index) => index + 1);

test('two friends have one conversation, whoever opens it and however often', async ({ ana, ben, chloe }) => {
  await befriend(ana, ben);
  const open = (one, other) => one.post('/api/conversations', { friendId: other.id });
  const opened = await Promise.all([open(ana, ben), open(ben, ana), open(ana, ben)]);
  expect(new Set(opened.map(({ body }) => body.id)).size).toBe(1);
  expect((await open(ana, chloe)).status).toBe(404);
});

test('messages sent at once get dense numbers, and reach every device in that order', async ({ ana, ben }) => {
  const chat = await directChat(ana, ben);
  const sockets = await Promise.all([connect(ana), connect(ben), connect(await signInAgain(ben))]);
  const sent = await Promise.all(count(40).map((index) => say(index % 2 ? ana : ben, chat, `${index}`)));
  const { messages } = await ben.must.get(`${chat}/messages`);
  expect(messages.map(({ seq }) => seq)).toEqual(count(40));
  expect(messages).toEqual(sent.sort((a, b) => a.seq - b.seq));
  for (const socket of sockets) expect(await socket.take('new_message')).toEqual(messages);
});

test('a clientId gives one message, at once or later, and is the sender’s own', async ({ ana, ben }) => {
  const chat = await directChat(ana, ben);
  const socket = await connect(ben);
  const retry = (person, content = 'Hello') => say(person, chat, content, { clientId: 'same' });
  const [first, second] = await Promise.all([retry(ana), retry(ana)]);
  expect([second, await retry(ana, 'Changed')]).toEqual([first, first]);
  expect(await retry(ben)).toMatchObject({ seq: 2 });
  expect(await socket.take('new_message')).toHaveLength(2);
});

test('history pages in both directions', async ({ ana, ben }) => {
  const chat = await directChat(ana, ben);
  for (const index of count(5)) await say(ana, chat, `${index}`);
  const pageOf = async (query) => {
    const { messages, hasMore } = await ben.must.get(`${chat}/messages?${query}`);
    return messages.map(({ seq }) => seq).join('') + (hasMore ? '+' : '');
  };
  const pages = {
    'limit=2': '45+',
    'before=4&limit=2': '23+',
    'before=3&limit=2': '12',
    'after=0&limit=2': '12+',
    'after=3&limit=2': '45',
    'after=1&before=4': '23',
    'after=9': '',
    'before=0': '',
  };
  for (const [query, expected] of Object.entries(pages)) expect(await pageOf(query), query).toBe(expected);
  for (const query of ['limit=201', 'after=-1', 'before=x'])
    expect((await ben.get(`${chat}/messages?${query}`)).status).toBe(400);
});

test('edits, reactions and deletions raise rev, and the changes since a rev are their current state', async ({
  app,
  ana,
  ben,
}) => {
  const chat = await directChat(ana, ben);
  const socket = await connect(ben);
  for (const content of ['Regrettable', 'Fridy', 'Untouched']) await say(ana, chat, content);
  await ben.must.put(`${chat}/messages/1/reaction`, { emoji: '😮' });
  await ana.must.put(`${chat}/messages/2`, { content: 'Friday' });
  for (const [person, emoji] of [
    [ben, '👍'],
    [ben, '👨‍👩‍👧'],
    [ana, '👨‍👩‍👧'],
  ])
    await person.must.put(`${chat}/messages/2/reaction`, { emoji });
  await ana.must.delete(`${chat}/messages/1`);
  const changes = await ben.must.get(`${chat}/changes?since=3`);
  expect(changes).toMatchObject({ rev: 9, hasMore: false, epoch: expect.stringMatching(/\w{8}/) });
  expect(changes.messages).toMatchObject([
    {
      seq: 2,
      rev: 8,
      content: 'Friday',
      editedAt: expect.any(String),
      reactions: [{ emoji: '👨‍👩‍👧', userIds: [ben.id, ana.id] }],
    },
    { seq: 1, rev: 9, content: '', isDeleted: true, reactions: [] },
  ]);
  expect((await socket.take('message_updated')).map(({ rev }) => rev)).toEqual([4, 5, 6, 7, 8, 9]);
  expect((await dumpDatabase(app)).toLowerCase()).not.toContain('regrettable');
  expect((await ben.put(`${chat}/messages/3`, { content: 'Mine now' })).status).toBe(404);
  expect((await ben.delete(`${chat}/messages/3`)).status).toBe(404);
  expect((await ben.put(`${chat}/messages/3/reaction`, { emoji: 'ok' })).body.fields).toEqual({
    emoji: 'Choose one emoji.',
  });
});

test('many changes come in pages', async ({ ana, ben }) => {
  const chat = await directChat(ana, ben);
  await Promise.all(count(201).map((index) => say(ana, chat, `${index}`)));
  expect(await ben.must.get(`${chat}/changes?since=0`)).toMatchObject({ rev: 200, hasMore: true });
  expect(await ben.must.get(`${chat}/changes?since=200`)).toMatchObject({
    rev: 201,
    hasMore: false,
    messages: [{ seq: 201 }],
  });
  expect((await ben.must.get('/api/conversations'))[0].unreadCount).toBe(201);
});

test('a refused message says why, takes no number and does not disturb those sent with it', async ({
  ana,
  ben,
  chloe,
}) => {
  const chat = await directChat(ana, ben);
  const send = async (person, body) =>
    (await person.post(`${chat}/messages`, { clientId: randomUUID(), content: 'Hi', ...body })).body;
  const replies = await Promise.all([
    send(ana, { content: ' \n ' }),
    send(ana, { content: 'x'.repeat(4001) }),
    send(ana, { content: 'a\0b' }),
    send(ana, { replyTo: 7 }),
    send(chloe, {}),
    send(ben, { content: '<b>two\nlines</b>' }),
  ]);
  expect(replies).toMatchObject([
    { fields: { content: 'Write a message first.' } },
    { fields: { content: 'Use at most 4,000 characters.' } },
    { fields: { content: expect.stringContaining('control character') } },
    { fields: { replyTo: 'Not found' } },
    { code: 'not_found' },
    { seq: 1, content: '<b>two\nlines</b>' },
  ]);
});

test('a flood is refused, and others still send', async ({ start }) => {
  const app = await start({ RATE_LIMITS: 'on' });
  const [ana, ben] = [await app.signUp('Ana'), await app.signUp('Ben')];
  const chat = await directChat(ana, ben);
  for (const _ of count(6)) await Promise.all(count(100).map(() => say(ana, chat, 'Spam')));
  expect((await ana.post(`${chat}/messages`, { clientId: 'more', content: 'Spam' })).body.code).toBe('rate_limited');
  expect(await say(ben, chat, 'Stop')).toMatchObject({ seq: 601 });
});

test('former friends keep their history, and can write no more', async ({ ana, ben }) => {
  const chat = await directChat(ana, ben);
  await say(ana, chat, 'Goodbye');
  await ben.must.delete(`/api/friends/${ana.id}`);
  expect((await ana.post(`${chat}/messages`, { clientId: 'late', content: 'Wait' })).body.code).toBe(
    'conversation_closed',
  );
  expect(await ana.must.get(chat)).toMatchObject({ canWrite: false, lastMessage: { content: 'Goodbye' } });
});

test('search is blind to case and accents, and keeps to what I may read', async ({ ana, ben, chloe }) => {
  const chat = await directChat(ana, ben);
  for (const content of ['Un CAFÉ à Noël ?', 'cafe, 100%', 'Thé']) await say(ana, chat, content);
  const search = async (person, q) =>
    (await person.must.get(`/api/messages/search?q=${encodeURIComponent(q)}`)).map(({ seq }) => seq);
  expect(await search(ben, 'café')).toEqual([2, 1]);
  expect(await search(ben, 'noel cafe')).toEqual([1]);
  expect(await search(ben, 'e%')).toEqual([]);
  expect(await search(chloe, 'café')).toEqual([]);
});

test('a photo is turned upright, loses its metadata, is seen by members only and goes with its message', async ({
  app,
  ana,
  ben,
  chloe,
}) => {
  const chat = await directChat(ana, ben);
  const { id: photoId } = (await upload(ana, await phonePhoto())).body;
  expect((await ben.post(`${chat}/messages`, { clientId: 'stolen', photoId })).status).toBe(404);
  const { photo } = await say(ana, chat, '', { photoId });
  expect(photo).toMatchObject({ width: 20, height: 40 });
  const served = Buffer.from(
    await (await fetch(app.address + photo.url, { headers: { cookie: ben.cookie() } })).arrayBuffer(),
  );
  expect(await sharp(served).metadata()).toMatchObject({ format: 'webp', width: 20 });
  expect(served.includes('HiddenArtist')).toBe(false);
  expect((await chloe.get(photo.url)).status).toBe(404);
  await ana.must.delete(`${chat}/messages/1`);
  expect(await app.ctx.db.selectFrom('images').select('id').execute()).toEqual([]);
});

test('what is no usable image is refused, and an upload that nothing uses is dropped', async ({ app, ana }) => {
  const huge = await sharp({ create: { width: 9000, height: 9000, channels: 3, background: 'white' } })
    .png({ compressionLevel: 1 })
    .toBuffer();
  const refusals = [
    ['<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>', 'bad_image'],
    [(await phonePhoto()).subarray(0, -30), 'bad_image'],
    [undefined, 'bad_image'],
    [huge, 'too_many_pixels'],
  ];
  for (const [bytes, code] of refusals) expect((await upload(ana, bytes)).body.code).toBe(code);
  const stored = () => app.ctx.db.selectFrom('images').select('id').execute();
  for (const _ of [1, 2]) await upload(ana, await phonePhoto(), '/api/images?clientId=once');
  expect(await stored()).toHaveLength(1);
  app.clock.advance(DAY);
  await app.jobs.drain();
  expect(await stored()).toEqual([]);
});

test('the list and a page take as many queries for much as for little', async ({ app, ana, ben, chloe }) => {
  const chat = await directChat(ana, ben);
  const cost = async () => [
    await countQueries(app, () => ana.must.get('/api/conversations')),
    await countQueries(app, () => ana.must.get(`${chat}/messages`)),
  ];
  const before = await cost();
  const other = await directChat(ana, chloe);
  for (const index of count(10)) {
    await Promise.all([say(ben, chat, 'Hi'), say(chloe, other, 'Hi')]);
    await ana.must.put(`${chat}/messages/${index}/reaction`, { emoji: '👍' });
  }
  expect(await cost()).toEqual(before);
  expect(Math.min(...before)).toBeGreaterThan(0);
});

test('an empty value in a query counts as absent', async ({ ana, ben }) => {
  const chat = await directChat(ana, ben);
  await say(ana, chat, 'Hello');
  for (const path of ['messages?after=&before=&limit=', 'changes?since=']) {
    expect((await ben.must.get(`${chat}/${path}`)).messages).toMatchObject([{ content: 'Hello' }]);
  }
  expect((await ben.get('/api/messages/search?q=')).body.fields).toEqual(
    (await ben.get('/api/messages/search')).body.fields,
  );
});

test('the retry of a message that was accepted still succeeds once the friendship has ended', async ({ ana, ben }) => {
  const chat = await directChat(ana, ben);
  const { id } = await say(ana, chat, 'Hello', { clientId: 'reply lost' });
  await ben.must.delete(`/api/friends/${ana.id}`);
  expect(await say(ana, chat, 'Hello', { clientId: 'reply lost' })).toMatchObject({ id });
  expect((await ana.post(`${chat}/messages`, { clientId: 'new', content: 'Hello' })).status).toBe(403);
});
