import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { sql } from 'kysely';
import { expect } from 'vitest';
import { RATE_LIMITS } from '#contract/limits.ts';
import { unpack } from '#core/availability/packed.ts';
import { DAY } from '#core/time/instant.ts';
import { readTables, test } from '#test/harness/api-test.ts';
import { directChat, say } from '#test/harness/chat.ts';
import { createClient } from '#test/harness/client.ts';
import { freePort } from '#test/harness/free-port.mjs';
import { importBusy, PASSWORD, signInAgain } from '#test/harness/people.ts';
import { statusAt } from '#test/harness/plans.ts';
import { connect } from '#test/harness/socket.ts';
import { makeResetLink } from './features/accounts/link-actions.ts';

test('metrics have a port of their own, and name routes and never people', async ({ start }) => {
  const METRICS_PORT = `${await freePort()}`;
  const app = await start({ METRICS_PORT });
  const ana = await app.signUp('Ana');
  await connect(ana);
  await ana.get(`/api/friends/${ana.id}`);
  const { text } = await createClient(`http://127.0.0.1:${METRICS_PORT}`).get('/metrics');
  for (const line of [
    'bientot_sockets 1',
    'route="/api/friends/:userId",status="404"',
    'nodejs_eventloop_lag',
    'kind="clean up"',
  ])
    expect(text).toContain(line);
  expect([text.includes(ana.id), (await ana.get('/metrics')).status]).toEqual([false, 404]);
});

test("the log is JSON with each request's id, and holds no personal text or token", async ({ app, ana, ben }) => {
  const chat = await directChat(ana, ben);
  await say(ana, chat, 'Private words');
  const { headers } = await ana.get('/api/messages/search?q=Private');
  expect(app.logged.map((line) => JSON.parse(line))).toContainEqual(
    expect.objectContaining({ reqId: headers.get('x-request-id'), route: '/api/messages/search' }),
  );
  for (const secret of ['Private', ana.email, PASSWORD, ana.cookie().split('=')[1]])
    expect(app.logged.join()).not.toContain(secret);
});

test('the log keeps a database error’s message, and not the row that it quotes', ({ app }) => {
  const err = Object.assign(new Error('duplicate key'), { detail: 'Key (email)=(ana@example.org) already exists.' });
  app.ctx.log.error({ err }, 'request failed');
  expect(JSON.parse(app.logged.at(-1)).err).toEqual({ type: 'Error', message: 'duplicate key', stack: err.stack });
});

test.for([
  ['', 429],
  ['loopback', 404],
])('with TRUST_PROXY "%s", a forwarded address past the limit gets %i', async ([TRUST_PROXY, expected], { start }) => {
  const app = await start({ TRUST_PROXY, RATE_LIMITS: 'on' });
  const lookUp = (address) => app.visitor({ 'x-forwarded-for': address }).get('/api/inviters/nobody');
  for (let tries = 0; tries < RATE_LIMITS.inviteLookUp.max; tries += 50)
    await Promise.all(Array.from({ length: 50 }, (_, index) => lookUp(`2001:db8::${index}`)));
  expect([(await lookUp('2001:db8::ffff')).status, (await lookUp('203.0.113.7')).status]).toEqual([429, expected]);
});

test('what has expired is cleaned up, and the rest stays', async ({ app, ana, ben }) => {
  await signInAgain(ana);
  await makeResetLink(app.ctx, ben);
  for (const date of ['2027-03-02', '2027-04-02'])
    await ana.must.put('/api/availability/slots', { date, slot: 'evening', status: 'busy' });
  app.clock.advance(20 * DAY);
  await app.jobs.drain();
  const { sessions, accountLinks, slotMarks } = await readTables(app.ctx);
  expect([sessions.length, accountLinks, slotMarks]).toEqual([1, [], [expect.stringContaining('2027-04-02')]]);
});

test('a full SQLite refuses writes clearly, still reads, and recovers with no gap', async ({ start }) => {
  const app = await start({ DATABASE_URL: '' });
  const [ana, ben] = [await app.signUp('Ana'), await app.signUp('Ben')];
  const chat = await directChat(ana, ben);
  // Capping SQLite's pages gives the same error as a full disk, at the same place.
  const limitPages = (pages) => sql.raw(`pragma max_page_count = ${pages}`).execute(app.ctx.db);
  const send = () => ana.post(`${chat}/messages`, { clientId: 'kept', content: 'x'.repeat(4000) });
  await limitPages(1);
  expect(await send()).toMatchObject({ status: 507, body: { message: expect.stringContaining('disk is full') } });
  expect((await ben.must.get(`${chat}/messages`)).messages).toEqual([]);
  await limitPages(100_000);
  expect((await send()).body.seq).toBe(1);
});

test('a request that offers HTTP/2 on plain HTTP, as Java’s do, is answered like any other', async ({ app, ana }) => {
  const headers = { connection: 'Upgrade, HTTP2-Settings', upgrade: 'h2c', 'http2-settings': '' };
  const login = request(`${app.address}/api/auth/login`, { method: 'POST', headers });
  const [reply] = await once(login.end(JSON.stringify({ email: ana.email, password: PASSWORD })), 'response');
  expect([reply.statusCode, await json(reply)]).toMatchObject([200, { id: ana.id }]);
});

test('a file’s busy time is deleted after two weeks, and that time becomes unknown', async ({ app, ana }) => {
  const hourOn = (date) => [`${date}T09:00:00Z`, `${date}T10:00:00Z`];
  await importBusy(ana, ['2027-03-02', '2027-03-20'].map(hourOn));
  app.clock.advance(20 * DAY);
  await app.jobs.drain();
  for (const table of ['sourceTimes', 'busyWeeks']) {
    const rows = await app.ctx.db.selectFrom(table).select('packed').execute();
    expect(rows.flatMap(({ packed }) => unpack(packed))).toMatchObject([{ start: Date.parse('2027-03-20T09:00:00Z') }]);
  }
  const again = await signInAgain(ana);
  const statuses = ['03-02T09:30', '03-20T09:30', '03-20T11:00'].map((time) => statusAt(again, `2027-${time}:00Z`));
  expect(await Promise.all(statuses)).toEqual(['unknown', 'busy', 'available']);
});
