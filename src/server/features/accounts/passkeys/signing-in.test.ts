import { describe, expect } from 'vitest';
import { PASSKEY_CHALLENGE_LIFETIME, RATE_LIMITS } from '#contract/limits.ts';
import { HOUR } from '#core/time/instant.ts';
import { dumpDatabase, test } from '#test/harness/api-test.ts';
import { addPasskey, createAuthenticator, signInWith, signUpWithPasskey } from '#test/harness/authenticator.ts';
import { makeAdmin } from '#test/harness/people.ts';
import { changeStanding } from '../actions.ts';

const [REGISTER, LOGIN] = ['/api/auth/passkey/register', '/api/auth/passkey/login'];
const TOM = { email: 'tom@example.org', firstName: 'Tom', lastName: 'Garnier' };

const challenge = (app) => app.visitor().must.post(`${LOGIN}/options`);
const codeOf = async (reply) => (await reply).body.code;

describe('signing up', () => {
  test('makes an account with a passkey and no password, which signs in with no address', async ({ app }) => {
    const options = await app.visitor().must.post(`${REGISTER}/options`, TOM);
    expect(options).toMatchObject({
      rp: { id: 'localhost' },
      user: { name: TOM.email, displayName: 'Tom Garnier' },
      authenticatorSelection: { residentKey: 'required', userVerification: 'required' },
    });
    const tom = await signUpWithPasskey(app, TOM);
    expect(await tom.must.get('/api/auth/user')).toMatchObject({ ...TOM, username: 'tom_garnier', hasPassword: false });
    expect((await tom.must.get('/api/user/settings')).isPasskeyOffered).toBe(false);

    const laptop = app.visitor();
    const credential = tom.device.get(await challenge(app));
    const reply = await laptop.post(LOGIN, { credential, stayConnected: true });
    expect(reply.headers.get('set-cookie')).toContain('Max-Age');
    expect((await laptop.must.get('/api/auth/user')).id).toBe(tom.id);
    const guess = { email: TOM.email, password: 'anything at all' };
    expect(await codeOf(app.visitor().post('/api/auth/login', guess))).toBe('wrong_credentials');
  });

  test('is refused before the device makes anything, for a taken address or with no invitation', async ({
    app,
    ana,
  }) => {
    const start = (newcomer) => app.visitor().post(`${REGISTER}/options`, newcomer);
    expect((await start({ email: ana.email })).body.fields).toEqual({ email: expect.any(String) });
    await makeAdmin(app, ana);
    await ana.must.put('/api/admin/settings', { signUp: 'invite_only' });
    expect(await codeOf(start(TOM))).toBe('invite_only');
    expect(await codeOf(start({ email: ana.email }))).toBe('invite_only');
    const token = new URL((await ana.must.get('/api/invite-link')).url).searchParams.get('token');
    const invited = { ...TOM, inviter: ana.id, token };
    const credential = createAuthenticator(app).create((await start(invited)).body);
    expect(await codeOf(app.visitor().post(REGISTER, { ...TOM, credential }))).toBe('invite_only');
    expect((await app.visitor().post(REGISTER, { ...invited, credential })).status).toBe(201);
  });

  test('works once, for the address that was checked, and leaves nothing when it fails', async ({ app, ana }) => {
    const { credentialId } = await addPasskey(app, ana);
    const options = await app.visitor().must.post(`${REGISTER}/options`, TOM);
    const finish = (changes, newcomer = TOM) =>
      app.visitor().post(REGISTER, { ...newcomer, credential: createAuthenticator(app).create(options, changes) });
    const before = await dumpDatabase(app);
    const faults = [{ origin: 'https://evil.example' }, { rpId: 'evil.example' }, { isVerified: false }];
    for (const changes of [...faults, { id: credentialId }])
      expect(await codeOf(finish(changes))).toBe('passkey_refused');
    expect(await codeOf(finish({}, { email: 'other@example.org' }))).toBe('passkey_refused');
    expect(await dumpDatabase(app)).toBe(before);
    const replies = await Promise.all([finish(), finish()]);
    expect(replies.map(({ status, body }) => body.code ?? status).sort()).toEqual([201, 'passkey_expired']);
  });

  test('says so if the address was taken while the prompt was open', async ({ app }) => {
    const credential = createAuthenticator(app).create(await app.visitor().must.post(`${REGISTER}/options`, TOM));
    await app.signUp('Tom');
    expect(await codeOf(app.visitor().post(REGISTER, { ...TOM, credential }))).toBe('email_taken');
  });

  test('never reads the certificates of an attestation, which could name addresses to fetch', async ({ app }) => {
    const attestation = { fmt: 'android-key', attStmt: new Map([['x5c', [Buffer.from('not a certificate')]]]) };
    const options = await app.visitor().must.post(`${REGISTER}/options`, TOM);
    const credential = createAuthenticator(app).create(options, attestation);
    expect((await app.visitor().post(REGISTER, { ...TOM, credential })).status).toBe(201);
  });
});

describe('signing in', () => {
  test('refuses each kind of wrong answer, and logs none of it', async ({ app, ana, ben }) => {
    const [{ device }, bens] = [await addPasskey(app, ana), await addPasskey(app, ben)];
    const bensHandle = bens.device.get(await challenge(app)).response.userHandle;
    expect((await signInWith(app.visitor(), device, { counter: 50 })).status).toBe(200);
    const visitor = app.visitor();
    for (const changes of [
      { origin: 'https://evil.example' },
      { origin: 'http://localhost:1' },
      { rpId: 'evil.example' },
      { isVerified: false },
      { counter: 50 },
      { counter: 0 },
      { userHandle: bensHandle },
      { userHandle: undefined },
      { id: bens.credentialId, userHandle: bensHandle },
    ]) {
      const code = await codeOf(signInWith(visitor, device, { counter: 60, ...changes }));
      expect([changes, code]).toEqual([changes, 'passkey_refused']);
    }
    expect(await codeOf(signInWith(visitor, createAuthenticator(app)))).toBe('passkey_unknown');
    const options = await challenge(app);
    const { response } = device.get(options, { counter: 60 });
    for (const part of ['clientDataJSON', 'authenticatorData', 'signature']) {
      const credential = { id: device.id, response: { ...response, [part]: 'AAAA' } };
      expect(await codeOf(visitor.post(LOGIN, { credential }))).toBe('passkey_refused');
    }
    expect((await visitor.get('/api/auth/user')).status).toBe(401);
    expect(app.logged.join()).not.toContain(options.challenge);
    expect((await signInWith(visitor, device, { counter: 60 })).body.id).toBe(ana.id);
  });

  test('takes a challenge once, on any node, in time, and only if it was made for signing in', async ({ start }) => {
    const [app, other] = [await start(), await start()];
    const ana = await app.signUp('Ana');
    const { device } = await addPasskey(app, ana, createAuthenticator(app, { counts: false }));
    const answer = (options, node = app) => node.visitor().post(LOGIN, { credential: device.get(options) });
    const [first, second, late] = [await challenge(app), await challenge(app), await challenge(app)];
    expect((await answer(first, other)).status).toBe(200);
    expect(await codeOf(answer(first))).toBe('passkey_expired');
    const replies = await Promise.all([answer(second), answer(second)]);
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 400]);
    for (const options of [await ana.must.post('/api/account/confirmation/options'), { ...late, challenge: 'AAAA' }])
      expect(await codeOf(answer(options))).toBe('passkey_refused');
    app.clock.advance(PASSKEY_CHALLENGE_LIFETIME);
    expect(await codeOf(answer(late))).toBe('passkey_expired');

    app.clock.advance(2 * HOUR);
    await app.jobs.drain();
    expect(await app.ctx.db.selectFrom('spentChallenges').selectAll().execute()).toEqual([]);
  });

  test('stores nothing for a visitor who only asks', async ({ app }) => {
    const before = await dumpDatabase(app);
    await challenge(app);
    await app.visitor().must.post(`${REGISTER}/options`, TOM);
    expect(await dumpDatabase(app)).toBe(before);
  });

  test('keeps a suspended account out', async ({ app }) => {
    const tom = await signUpWithPasskey(app);
    await changeStanding(app.ctx, tom.id, { isSuspended: true });
    expect(await codeOf(signInWith(app.visitor(), tom.device))).toBe('account_suspended');
  });

  test('works while wrong passwords have locked the address out', async ({ start }) => {
    const app = await start({ RATE_LIMITS: 'on' });
    const ana = await app.signUp('Ana');
    const { device } = await addPasskey(app, ana);
    const guess = () => app.visitor().post('/api/auth/login', { email: ana.email, password: 'a wrong guess' });
    for (let tries = 0; tries < RATE_LIMITS.signInToAccount.max; tries++) await guess();
    expect((await guess()).status).toBe(429);
    expect((await signInWith(app.visitor(), device)).status).toBe(200);
  });
});

test.for([
  ['https://bientot.example.org:8443', true],
  ['http://localhost:5000', true],
  ['http://nas.local:5000', false],
  ['http://127.0.0.1:5000', false],
  ['https://192.0.2.7', false],
  ['https://[2001:db8::1]', false],
])('at %s, whether passkeys are offered is %s', async ([PUBLIC_URL, isOffered], { start }) => {
  const visitor = (await start({ PUBLIC_URL })).visitor();
  expect((await visitor.must.get('/api/instance')).passkeyOrigin).toBe(isOffered ? PUBLIC_URL : null);
  expect(await codeOf(visitor.post(`${LOGIN}/options`))).toBe(isOffered ? undefined : 'passkeys_unavailable');
});
