import { readdirSync } from 'node:fs';
import { request } from 'node:http';
import { connect } from 'node:net';
import { DefaultQueryExecutor } from 'kysely';
import sharp from 'sharp';
import { expect, onTestFinished, vi } from 'vitest';
import { ROUTES } from '#contract/api.ts';
import { MAX_PICTURE_BYTES, MAX_REQUESTS_AT_ONCE, MAX_UPLOADS_WAITING, RATE_LIMITS } from '#contract/limits.ts';
import { rateLimitsOf } from '#contract/route.ts';
import { test } from '#test/harness/api-test.ts';
import { send, setEveryRouteScene } from '#test/harness/every-route.ts';
import { phonePhoto, upload } from '#test/harness/images.ts';

/** Starts an upload, and sends only the first half of it until `finish` is called. */
function startUpload(person, bytes, path = '/api/images', method = 'POST') {
  const sending = request(person.origin + path, { method, headers: { cookie: person.cookie() }, agent: false });
  onTestFinished(() => void sending.destroy());
  sending.on('error', () => {}).write(bytes.subarray(0, bytes.length / 2));
  const reply = new Promise((resolve) => sending.on('response', resolve)).then(async (response) => ({
    status: response.statusCode,
    body: JSON.parse(Buffer.concat(await response.toArray())),
  }));
  return { reply, finish: () => sending.end(bytes.subarray(bytes.length / 2)), hangUp: () => sending.destroy() };
}

const flat = (width, height, channels = 3) => sharp({ create: { width, height, channels, background: '#f808' } });

test('every route has a rate limit, but for the health checks', () => {
  expect(ROUTES.filter((route) => rateLimitsOf(route).length === 0).map(({ path }) => path)).toEqual([
    '/healthz',
    '/readyz',
  ]);
});

test('reads past the limit are refused with its figure, and other calls and people go on', async ({ start }) => {
  const app = await start({ RATE_LIMITS: 'on' });
  const [ana, ben] = [await app.signUp('Ana'), await app.signUp('Ben')];
  const replies = [];
  while (replies.length <= RATE_LIMITS.read.max) replies.push(await ana.get('/api/user/settings'));
  expect(replies.filter(({ status }) => status === 200).length).toBeGreaterThan(RATE_LIMITS.read.max - 10);
  const refused = await ana.get('/api/events');
  expect(refused.body.message).toBe('Too many attempts: the limit is 1,200 a minute. Try again in 1 minute.');
  expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(0);
  expect((await ana.put('/api/user/settings', { clock: '24' })).status).not.toBe(429);
  expect((await ben.get('/api/events')).status).toBe(200);
});

test("one person's stalled uploads hold up nobody else, and those past the limit are refused at once", async ({
  start,
}) => {
  const app = await start({ RATE_LIMITS: 'on' });
  const [ana, ben, photo] = [await app.signUp('Ana'), await app.signUp('Ben'), await phonePhoto()];
  const admitted = MAX_REQUESTS_AT_ONCE + MAX_UPLOADS_WAITING;
  const uploads = Array.from({ length: admitted + 2 }, () => startUpload(ana, photo));
  const replies = [];
  for (const { reply } of uploads) reply.then((one) => replies.push(one));
  await vi.waitUntil(() => replies.length === 2, 20_000);
  expect(replies.map(({ status, body }) => [status, body.message])).toEqual(
    Array(2).fill([429, 'Too much at once: 30 of your requests are already waiting. Try again in a moment.']),
  );
  expect((await upload(ben, photo)).status).toBe(201);
  expect((await ana.get('/api/auth/user')).status).toBe(200);

  for (const { finish } of uploads) finish();
  await Promise.all(uploads.map(({ reply }) => reply));
  expect(replies.filter(({ status }) => status === 201)).toHaveLength(admitted);
  expect(readdirSync(app.ctx.config.dataDir).filter((name) => name.startsWith('upload'))).toEqual([]);
});

test('uploads that are abandoned halfway give their places back', async ({ app, ana }) => {
  const photo = await phonePhoto();
  const uploads = Array.from({ length: MAX_REQUESTS_AT_ONCE * 2 }, () => startUpload(ana, photo));
  await ana.must.get('/api/auth/user');
  for (const { hangUp } of uploads) hangUp();
  expect((await upload(ana, photo)).status).toBe(201);
  expect(app.logged.filter((line) => line.includes('"err"'))).toEqual([]);
});

test('an upload that states no length is refused once it passes the limit', async ({ ana }) => {
  const { reply } = startUpload(ana, Buffer.alloc(MAX_PICTURE_BYTES * 2 + 2), '/api/profile/picture', 'PUT');
  expect((await reply).body.code).toBe('image_too_large');
});

test.for([
  ['an interlaced PNG of 16 bits', () => flat(4200, 4200, 4).toColourspace('rgb16').png({ progressive: true }), 13.3],
  ['a very wide PNG', () => flat(200_000, 2, 4).png(), 0.3],
])('%s is refused from its header, with the size that would fit', async ([, make, megapixels], { ana }) => {
  const { status, body } = await upload(ana, await make().toBuffer());
  expect([status, body.code]).toEqual([413, 'image_too_heavy']);
  expect(body.message).toContain(`the limit is ${megapixels} megapixels`);
});

test.for([
  ["a phone's JPEG of 50 megapixels", () => flat(8160, 6120).jpeg()],
  ['a progressive JPEG of 24 megapixels', () => flat(6000, 4000).jpeg({ progressive: true })],
  ['a long screenshot', () => flat(1290, 20_000, 4).png()],
])('%s is accepted', async ([, make], { ana }) => {
  expect((await upload(ana, await make().toBuffer())).status).toBe(201);
});

test.for(['[{},', '[[['])('an import of millions of %s is refused before it is parsed', async (piece, { ana }) => {
  const { status, body } = await ana.request('POST', '/api/calendar/imports', { body: `{"busy":${piece.repeat(1e6)}` });
  expect([status, body.message]).toEqual([413, 'The request holds too many items: the limit is 160,000.']);
});

test('invalid requests count towards a limit too', async ({ start }) => {
  const ana = await (await start({ RATE_LIMITS: 'on' })).signUp('Ana');
  for (let count = 0; count < RATE_LIMITS.feedback.max; count++)
    expect((await ana.post('/api/feedback', {})).status).toBe(400);
  expect((await ana.post('/api/feedback', {})).status).toBe(429);
});

test('pipelined requests are all answered, in order', async ({ app, ana }) => {
  const socket = connect(new URL(app.address).port, '127.0.0.1');
  const ask = (path, more = '') => `GET ${path} HTTP/1.1\r\nhost: x\r\ncookie: ${ana.cookie()}\r\n${more}\r\n`;
  socket.write(ask('/api/friends').repeat(20) + ask('/api/events/none', 'connection: close\r\n'));
  const statuses = Buffer.concat(await socket.toArray())
    .toString()
    .match(/(?<=HTTP\/1.1 )\d+/g);
  expect(statuses).toEqual([...Array(20).fill('200'), '404']);
});

// To set an id, even to the value that it has, SQLite visits every row that refers to it, such as all of a person's messages.
test('no update sets the id of a row', async ({ start }) => {
  const statements = vi.spyOn(DefaultQueryExecutor.prototype, 'executeQuery');
  onTestFinished(() => statements.mockRestore());
  const app = await start();
  const { roles, callOf } = await setEveryRouteScene(app);
  for (const route of ROUTES.filter(({ method }) => method === 'PUT')) await send(roles.owner, route, callOf(route));
  const assignments = statements.mock.calls.flatMap(([{ sql }]) => /^update .*?(?= where |$)/s.exec(sql)?.[0] ?? []);
  expect(assignments.map((text) => text.split('"')[1])).toEqual(expect.arrayContaining(['users', 'nodes']));
  expect(assignments.filter((text) => text.includes('"id" = '))).toEqual([]);
});
