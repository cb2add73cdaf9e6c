import { expect, vi } from 'vitest';
import { MAX_PICTURE_BYTES } from '#contract/limits.ts';
import { HOUR, MINUTE } from '#core/time/instant.ts';
import { test as base, dumpDatabase, untilTestEnds } from '#test/harness/api-test.ts';
import { phonePhoto, upload } from '#test/harness/images.ts';
import { startMailServer } from '#test/harness/mail.ts';
import { befriend, PASSWORD, signInAgain } from '#test/harness/people.ts';
import { connect } from '#test/harness/socket.ts';
import { makeResetLink } from './link-actions.ts';
import { lockOf } from './session-actions.ts';

const NEW_PASSWORD = 'lanterns over the bridge';
const isSignedIn = async (client) => (await client.get('/api/auth/user')).status === 200;
const canSignIn = async (app, email, password) =>
  (await app.visitor().post('/api/auth/login', { email, password })).status === 200;

base('changing a password needs the current one, and signs out every other device', async ({ app, ana }) => {
  const laptop = await signInAgain(ana);
  const socket = await connect(laptop);
  const change = (body) =>
    ana.put('/api/account/password', { currentPassword: PASSWORD, newPassword: NEW_PASSWORD, ...body });
  for (const fault of [{ currentPassword: 'wrong' }, { newPassword: 'password123' }, { confirmPassword: 'other' }]) {
    const { status, body } = await change(fault);
    expect([status, Object.keys(body.fields)]).toEqual([400, Object.keys(fault)]);
  }
  await change();
  expect([await isSignedIn(ana), await isSignedIn(laptop), await socket.closed]).toEqual([true, false, 4401]);
  expect([await canSignIn(app, ana.email, PASSWORD), await canSignIn(app, ana.email, NEW_PASSWORD)]).toEqual([
    false,
    true,
  ]);
});

base('no sign-in with the old password outlives its change, however they overlap', async ({ app, ana }) => {
  let isChanged = false;
  const browsers = [];
  async function keepSigningIn() {
    while (!isChanged && browsers.length < 40) {
      browsers.push(app.visitor());
      await browsers.at(-1).post('/api/auth/login', { email: ana.email, password: PASSWORD });
    }
  }
  async function change() {
    await ana.must.put('/api/account/password', { currentPassword: PASSWORD, newPassword: NEW_PASSWORD });
    isChanged = true;
  }
  await Promise.all([change(), keepSigningIn(), keepSigningIn(), keepSigningIn()]);
  expect(await Promise.all(browsers.map(isSignedIn))).not.toContain(true);
});

base('I see my devices, and can sign out mine only', async ({ app, ana, ben }) => {
  const phone = app.visitor({
    'user-agent': 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) FxiOS/140 Safari/605',
  });
  await phone.must.post('/api/auth/login', { email: ana.email, password: PASSWORD });
  const devices = await ana.must.get('/api/account/devices');
  expect(devices).toMatchObject([{ browser: 'Firefox', system: 'iPhone', isCurrent: false }, { isCurrent: true }]);
  expect((await ben.delete(`/api/account/devices/${devices[0].id}`)).status).toBe(404);
  await ana.must.delete(`/api/account/devices/${devices[0].id}`);
  expect(await isSignedIn(phone)).toBe(false);
});

base('a reset that arrives during a change of password waits, and finds its link gone', async ({ app, ana }) => {
  const token = new URL(await makeResetLink(app.ctx, ana)).searchParams.get('token');
  const { engine, config } = app.ctx;
  const { lock } = engine;
  const spy = vi.spyOn(engine, 'lock');
  const askedForLock = () => spy.mock.calls.filter(([, names]) => names.includes(lockOf(ana.id)));
  const startReset = () =>
    app.visitor().post('/api/auth/reset-password', { token, newPassword: 'another long phrase' });
  let reset: ReturnType<typeof startReset> | undefined;
  spy.mockImplementationOnce(async (db, names) => {
    await lock(db, names);
    reset = startReset();
    // On SQLite the reset can't get that far, as there is one connection.
    if (config.databaseUrl) await vi.waitUntil(() => askedForLock().length === 2, 20_000);
  });
  await ana.must.put('/api/account/password', { currentPassword: PASSWORD, newPassword: NEW_PASSWORD });
  spy.mockRestore();
  expect([(await reset).body.code, await canSignIn(app, ana.email, NEW_PASSWORD)]).toEqual(['link_expired', true]);
});

base('without mail, an address changes at once, and a reset takes an admin', async ({ app, ana, ben }) => {
  const move = (email) => ana.put('/api/account/email', { email, currentPassword: PASSWORD });
  expect((await move(ben.email)).body.code).toBe('email_taken');
  expect((await move('New@Example.org')).body).toEqual({ isPending: false });
  expect(await canSignIn(app, 'new@example.org', PASSWORD)).toBe(true);
  expect((await app.visitor().post('/api/auth/forgot-password', { email: ben.email })).body.message).toContain(
    'Ask an administrator',
  );
});

base('a picture is under 3 MB, replaces the one before, and is seen by friends', async ({ app, ana, ben }) => {
  await befriend(ana, ben);
  const setPicture = (bytes) => upload(ana, bytes, '/api/profile/picture', 'PUT');
  const first = (await setPicture(await phonePhoto())).body.profileImageUrl;
  const second = (await setPicture(await phonePhoto())).body.profileImageUrl;
  expect((await setPicture(Buffer.alloc(MAX_PICTURE_BYTES + 1))).body.message).toBe(
    'Please select an image smaller than 3MB',
  );
  expect((await setPicture('<script>')).body.code).toBe('bad_image');
  expect(await ben.must.get('/api/friends')).toMatchObject([{ profileImageUrl: second }]);
  expect([
    (await ben.get(first)).status,
    (await ben.get(second)).status,
    (await app.visitor().get(second)).status,
  ]).toEqual([404, 200, 401]);
  await ana.must.delete('/api/profile/picture');
  expect(await ana.must.get('/api/account/holdings')).toMatchObject({ images: 0 });
});

const test = base.extend({
  smtp: async ({ task: _ }, use) => use(await untilTestEnds(startMailServer())),
  app: async ({ start, smtp }, use) => use(await start(smtp.settings)),
  /** Sends what is due, and gives it. */
  post: ({ app, smtp }, use) => use(() => app.jobs.drain().then(() => smtp.inbox.splice(0))),
});

test('a new address is confirmed by a link that works once', async ({ app, ana, post }) => {
  const [{ to, token }] = await post();
  expect(to).toBe(ana.email);
  expect(await dumpDatabase(app)).not.toContain(token);
  await app.visitor().must.post('/api/auth/confirm-email', { token });
  expect(await ana.must.get('/api/auth/user')).toMatchObject({ isEmailConfirmed: true });
  expect((await app.visitor().post('/api/auth/confirm-email', { token })).body.code).toBe('link_expired');
});

test('a reset is mailed in my language, works once within an hour, and signs out everyone', async ({
  app,
  ana,
  post,
}) => {
  await post();
  await ana.must.put('/api/user/settings', { language: 'French' });
  const ask = (email) => app.visitor().must.post('/api/auth/forgot-password', { email });
  const reset = (token, newPassword = NEW_PASSWORD) =>
    app.visitor().post('/api/auth/reset-password', { token, newPassword });
  await ask('nobody@example.org');
  await ask(ana.email);
  const [late, ...others] = await post();
  expect([late.subject, others]).toEqual(['Réinitialise ton mot de passe Bientôt', []]);
  app.clock.advance(HOUR);
  expect((await reset(late.token)).body.code).toBe('link_expired');
  await ask(ana.email);
  const [{ token }] = await post();
  expect((await reset(token, 'password123')).status).toBe(400);
  expect((await Promise.all([reset(token), reset(token)])).map(({ status }) => status).sort()).toEqual([200, 400]);
  expect([await isSignedIn(ana), await canSignIn(app, ana.email, NEW_PASSWORD)]).toEqual([false, true]);
});

test('an address moves only once it is confirmed; the old one is told, and its links stop working', async ({
  app,
  ana,
  post,
}) => {
  await post();
  await app.visitor().must.post('/api/auth/forgot-password', { email: ana.email });
  const [oldReset] = await post();
  expect(await ana.must.put('/api/account/email', { email: 'new@example.org', currentPassword: PASSWORD })).toEqual({
    isPending: true,
  });
  const [{ to, token }] = await post();
  expect([to, await canSignIn(app, to, PASSWORD)]).toEqual(['new@example.org', false]);
  expect((await app.visitor().post('/api/auth/reset-password', { token, newPassword: NEW_PASSWORD })).status).toBe(400);
  await app.visitor().must.post('/api/auth/confirm-email', { token });
  expect(await canSignIn(app, to, PASSWORD)).toBe(true);
  expect(await post()).toMatchObject([{ to: ana.email, text: expect.stringContaining(to) }]);
  expect(
    (await app.visitor().post('/api/auth/reset-password', { token: oldReset.token, newPassword: NEW_PASSWORD })).status,
  ).toBe(400);
});

test('correcting a mistyped address cancels the link that went to it', async ({ app, ana, post }) => {
  await post();
  const move = (email) => ana.must.put('/api/account/email', { email, currentPassword: PASSWORD });
  await move('mistyped@example.org');
  const [{ token }] = await post();
  await move('meant@example.org');
  expect((await app.visitor().post('/api/auth/confirm-email', { token })).body?.code).toBe('link_expired');
});

test('mail waits out an outage, and the log names no address', async ({ app, smtp, ana, post }) => {
  smtp.outage.code = 451;
  expect(await post()).toEqual([]);
  smtp.outage.code = 0;
  app.clock.advance(MINUTE);
  expect(await post()).toMatchObject([{ to: ana.email }]);
  expect(app.logged.join()).toContain('451');
  expect(app.logged.join()).not.toContain(ana.email);
});
