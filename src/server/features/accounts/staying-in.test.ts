import { expect } from 'vitest';
import { DAY, HOUR, MINUTE } from '#core/time/instant.ts';
import { countQueries, test } from '#test/harness/api-test.ts';
import { signInAgain } from '#test/harness/people.ts';
import { connect } from '#test/harness/socket.ts';
import { makeResetLink } from './link-actions.ts';

const FOR_30_DAYS = 'Max-Age=2592000; Path=/; HttpOnly; SameSite=Lax';
const cookieOf = ({ headers }) => headers.get('set-cookie');
const statusOf = async (client) => (await client.get('/api/friends')).status;

test('the 30 days count from the last request of any kind, for the row and for the cookie', async ({ app, ana }) => {
  const phone = await signInAgain(ana);
  for (let month = 0; month < 3; month++) {
    app.clock.advance(30 * DAY - HOUR);
    const reply = await phone.get('/api/friends');
    expect([reply.status, cookieOf(reply)]).toEqual([200, `${phone.cookie()}; ${FOR_30_DAYS}`]);
  }
  app.clock.advance(30 * DAY);
  expect(await statusOf(phone)).toBe(401);
});

test('use is written down once an hour, and asking who I am always renews the cookie', async ({ app, ana }) => {
  const phone = await signInAgain(ana);
  const cost = () => countQueries(app, () => phone.must.get('/api/friends'));
  const usual = await cost();
  app.clock.advance(59 * MINUTE);
  expect(await cost()).toBe(usual);
  app.clock.advance(2 * MINUTE);
  expect([await cost(), await cost()]).toEqual([usual + 1, usual]);
  expect(cookieOf(await phone.get('/api/friends'))).toBeNull();
  expect(cookieOf(await phone.get('/api/auth/user'))).toBe(`${phone.cookie()}; ${FOR_30_DAYS}`);
});

test('without "stay connected", no use makes the session or its cookie last longer', async ({ app, ana }) => {
  const socket = await connect(ana);
  app.clock.advance(DAY - HOUR);
  const reply = await ana.get('/api/auth/user');
  expect([reply.status, cookieOf(reply)]).toEqual([200, null]);
  await app.live.beat();
  app.clock.advance(HOUR);
  expect([await statusOf(ana), socket.raw.readyState]).toEqual([401, socket.raw.OPEN]);
});

test('an open socket counts as use', async ({ app, ana }) => {
  const phone = await signInAgain(ana);
  const socket = await connect(phone);
  for (let month = 0; month < 2; month++) {
    app.clock.advance(29 * DAY);
    await app.live.beat();
    expect(await Promise.race([socket.closed, socket.next('heartbeat')])).toHaveProperty('epoch');
    // After the first round trip the beat's ping is answered, and after the second the server has that answer.
    await socket.flush().then(socket.flush);
  }
  app.clock.advance(29 * DAY);
  expect(await statusOf(phone)).toBe(200);
});

test('a socket is not cut at the end that its session had when it opened', async ({ app, ana }) => {
  const phone = await signInAgain(ana);
  const socket = await connect(phone);
  app.clock.advance(29 * DAY);
  await phone.must.get('/api/friends');
  app.clock.advance(2 * DAY);
  await app.live.beat();
  expect(await Promise.race([socket.closed, socket.next('heartbeat')])).toHaveProperty('epoch');
});

test('a socket does not bring back a session that has ended', async ({ app, ana }) => {
  const phone = await signInAgain(ana);
  const socket = await connect(phone);
  app.clock.advance(30 * DAY);
  await app.live.beat();
  expect([await socket.closed, await statusOf(phone)]).toEqual([4401, 401]);
});

test.for([
  [true, FOR_30_DAYS],
  [undefined, 'Path=/; HttpOnly; SameSite=Lax'],
])('a reset with "stay connected" %s sets the cookie %s', async ([stayConnected, attributes], { app, ana }) => {
  const token = new URL(await makeResetLink(app.ctx, ana)).searchParams.get('token');
  const reply = await ana.post('/api/auth/reset-password', { token, newPassword: 'a new long phrase', stayConnected });
  expect(cookieOf(reply)).toBe(`${ana.cookie()}; ${attributes}`);
});
