import { describe, expect } from 'vitest';
import { CONFIRMATION_LIFETIME, MAX_PASSKEYS, RATE_LIMITS } from '#contract/limits.ts';
import { test, untilTestEnds } from '#test/harness/api-test.ts';
import {
  addPasskey,
  confirmWith,
  createAuthenticator,
  signInWith,
  signUpWithPasskey,
} from '#test/harness/authenticator.ts';
import { startMailServer } from '#test/harness/mail.ts';
import { PASSWORD, signInAgain } from '#test/harness/people.ts';
import { networkOf } from '#test/stand-ins/loopback.ts';
import { startSignInProvider } from '#test/stand-ins/sign-in-provider.ts';
import { makeResetLink } from '../link-actions.ts';
import { countStrandedAccounts } from './access.ts';

const [PASSKEYS, CONFIRMATION] = ['/api/account/passkeys', '/api/account/confirmation'];
const NEW_PASSWORD = 'lunch under the limes';

const codeOf = async (reply) => (await reply).body?.code;
const pathOfFirst = async (person) => `${PASSKEYS}/${(await person.must.get(PASSKEYS))[0].id}`;
const isOffered = async (person) => (await person.must.get('/api/user/settings')).isPasskeyOffered;

describe('adding a passkey', () => {
  test('asks nothing just after signing in, and a confirmation later', async ({ app, ana }) => {
    expect(await isOffered(ana)).toBe(true);
    const first = await addPasskey(app, ana);
    expect(await isOffered(ana)).toBe(false);
    app.clock.advance(CONFIRMATION_LIFETIME);
    expect(await codeOf(ana.post(`${PASSKEYS}/options`))).toBe('confirmation_needed');
    for (const body of [{}, { currentPassword: 'not the right one' }])
      expect(await codeOf(ana.post(CONFIRMATION, body))).toBe('wrong_password');
    await ana.must.post(CONFIRMATION, { currentPassword: PASSWORD });
    const options = await ana.must.post(`${PASSKEYS}/options`);
    expect(options.excludeCredentials).toEqual([
      { id: first.credentialId, type: 'public-key', transports: ['internal'] },
    ]);
    expect(options.user.id).toBe((await (await signInAgain(ana)).must.post(`${PASSKEYS}/options`)).user.id);
  });

  test('stores one for each challenge, in the session that asked, however often it is sent', async ({
    app,
    ana,
    ben,
  }) => {
    const options = await ana.must.post(`${PASSKEYS}/options`);
    const credential = createAuthenticator(app).create(options);
    for (const other of [ben, await signInAgain(ana)])
      expect(await codeOf(other.post(PASSKEYS, { credential }))).toBe('passkey_refused');
    const twice = await Promise.all([1, 2].map(() => ana.must.post(PASSKEYS, { credential })));
    expect(twice[0]).toEqual(twice[1]);
    const second = createAuthenticator(app).create(options);
    expect(await codeOf(ana.post(PASSKEYS, { credential: second }))).toBe('passkey_expired');
    const claimed = createAuthenticator(app).create(await ben.must.post(`${PASSKEYS}/options`), { id: credential.id });
    expect(await codeOf(ben.post(PASSKEYS, { credential: claimed }))).toBe('passkey_refused');
    expect([await ana.must.get(PASSKEYS), await ben.must.get(PASSKEYS)]).toEqual([[twice[0]], []]);
  });

  test('stops at the limit, even with options that were fetched below it', async ({ app, ana }) => {
    const credential = createAuthenticator(app).create(await ana.must.post(`${PASSKEYS}/options`));
    for (let count = 0; count < MAX_PASSKEYS; count++) await addPasskey(app, ana);
    expect(await codeOf(ana.post(`${PASSKEYS}/options`))).toBe('too_many_passkeys');
    expect(await codeOf(ana.post(PASSKEYS, { credential }))).toBe('too_many_passkeys');
  });

  test.for([
    ['fbfc3007-154e-4ecc-8c0b-6e020557d7bd', 'iPhone Safari', 'platform', 'iCloud · iPhone'],
    ['08987058-cadc-4b81-b6e1-30de50dcbe96', 'Windows Chrome', 'platform', 'Windows Hello'],
    [undefined, 'Android Firefox', 'platform', 'Firefox · Android'],
    [undefined, 'Windows Chrome', 'cross-platform', ''],
  ])('of model %s, in %s, %s, names it "%s"', async ([model, agent, authenticatorAttachment, name], { app, ana }) => {
    const made = createAuthenticator(app, { model }).create(await ana.must.post(`${PASSKEYS}/options`));
    const body = JSON.stringify({ credential: { ...made, authenticatorAttachment } });
    expect((await ana.request('POST', PASSKEYS, { body, headers: { 'user-agent': agent } })).body.name).toBe(name);
  });
});

test('the list says when each was last used, and only its owner can name one', async ({ app, ana, ben }) => {
  const { path, device, usedAt } = await addPasskey(app, ana, createAuthenticator(app, { counts: false }));
  expect(usedAt).toBeNull();
  await signInWith(app.visitor(), device);
  await ana.must.put(path, { name: ' <b>Phone</b> ' });
  expect((await ben.put(path, { name: 'Mine' })).status).toBe(404);
  expect(await ana.must.get(PASSKEYS)).toMatchObject([
    { name: '<b>Phone</b>', isBackedUp: true, isUsable: true, usedAt: expect.stringMatching(/^2027-03-01/) },
  ]);
});

describe('a sensitive change', () => {
  const changes = (person, path) => [
    () => person.put('/api/account/email', { email: 'new@example.org' }),
    () => person.put('/api/account/password', { newPassword: NEW_PASSWORD }),
    () => person.delete(path),
  ];

  test('takes a passkey in place of the password, for a time, in that session alone', async ({ app, ana, ben }) => {
    const [{ path, device }, bens] = [await addPasskey(app, ana), await addPasskey(app, ben)];
    const laptop = await signInAgain(ana);
    const expectRefused = async (person) => {
      const codes = await Promise.all(changes(person, path).map((change) => codeOf(change())));
      expect(codes).toEqual(['wrong_password', 'wrong_password', 'confirmation_needed']);
    };
    expect(await codeOf(confirmWith(ana, bens.device))).toBe('passkey_unknown');
    expect(await codeOf(confirmWith(ana, device, { isVerified: false }))).toBe('passkey_refused');
    const forLaptop = device.get(await laptop.must.post(`${CONFIRMATION}/options`));
    expect(await codeOf(ana.post(CONFIRMATION, { credential: forLaptop }))).toBe('passkey_refused');
    await expectRefused(ana);

    await confirmWith(ana, device);
    await expectRefused(laptop);
    app.clock.advance(CONFIRMATION_LIFETIME);
    await expectRefused(ana);

    // A device that was asked for named passkeys need not say whose they are.
    await confirmWith(ana, device, { userHandle: undefined });
    for (const change of changes(ana, path)) expect(await codeOf(change())).toBeUndefined();
    expect(await codeOf(signInWith(app.visitor(), device))).toBe('passkey_unknown');
  });

  test('asks someone with no password for their passkey, and then lets them set one', async ({ app }) => {
    const tom = await signUpWithPasskey(app);
    const path = await pathOfFirst(tom);
    const codes = await Promise.all(changes(tom, path).map((change) => codeOf(change())));
    expect(codes).toEqual(['confirmation_needed', 'confirmation_needed', 'password_needed']);
    expect(await codeOf(tom.post(CONFIRMATION, { currentPassword: '' }))).toBe('wrong_password');
    await confirmWith(tom, tom.device);
    for (const change of changes(tom, path)) expect(await codeOf(change())).toBeUndefined();
    await app.visitor().must.post('/api/auth/login', { email: 'new@example.org', password: NEW_PASSWORD });
  });

  test('limits guesses at the password, without shutting out a passkey', async ({ start }) => {
    const app = await start({ RATE_LIMITS: 'on' });
    const ana = await app.signUp('Ana');
    const { device } = await addPasskey(app, ana);
    const guess = () => ana.post(CONFIRMATION, { currentPassword: 'a wrong guess' });
    for (let tries = 0; tries < RATE_LIMITS.credentialChange.max; tries++) await guess();
    expect((await guess()).status).toBe(429);
    expect((await confirmWith(ana, device)).status).toBe(204);
  });
});

test('two devices that each remove one of the last two passkeys leave one', async ({ app }) => {
  const tom = await signUpWithPasskey(app);
  const [second, laptop] = [await addPasskey(app, tom), app.visitor()];
  await signInWith(laptop, second.device);
  for (const client of [tom, laptop]) await confirmWith(client, tom.device);
  const first = await pathOfFirst(tom);
  const codes = await Promise.all([codeOf(tom.delete(second.path)), codeOf(laptop.delete(first))]);
  expect(codes.sort()).toEqual(['password_needed', undefined]);
  expect(await tom.must.get(PASSKEYS)).toHaveLength(1);
});

describe('beside a provider', () => {
  const withProvider = test.extend({
    provider: async ({ task: _ }, use) => use(await untilTestEnds(startSignInProvider('okta'))),
    app: async ({ start, provider }, use) => use(await start(provider.settings, { network: networkOf(provider) })),
    goThrough: ({ provider }, use) =>
      use(async (client, query = '') => {
        const consent = (await client.get(`/api/auth/providers/oidc${query}`)).headers.get('location');
        return consent.startsWith('/') ? consent : void (await client.get(provider.visit(consent)));
      }),
  });
  const UNLINK = '/api/account/providers/oidc';

  withProvider('either may go, but not both, even at once', async ({ app, goThrough }) => {
    const tom = await signUpWithPasskey(app);
    await goThrough(tom, '?link=true');
    await tom.must.delete(UNLINK);
    await goThrough(tom, '?link=true');
    await confirmWith(tom, tom.device);
    const path = await pathOfFirst(tom);
    const codes = await Promise.all([codeOf(tom.delete(UNLINK)), codeOf(tom.delete(path))]);
    expect(codes.sort()).toEqual(['password_needed', undefined]);
  });

  withProvider('one that the operator has removed is no way in', async ({ app, start, goThrough }) => {
    const tom = await signUpWithPasskey(app);
    await goThrough(tom, '?link=true');
    await confirmWith(tom, tom.device);
    const later = (await start()).visitor({ cookie: tom.cookie() });
    expect(await codeOf(later.delete(await pathOfFirst(tom)))).toBe('password_needed');
  });

  withProvider('signing in through it again stands in for a lost passkey', async ({ app, goThrough }) => {
    const eve = app.visitor();
    await goThrough(eve);
    app.clock.advance(CONFIRMATION_LIFETIME);
    const { path } = await addPasskey(app, eve);
    expect(await codeOf(eve.delete(path))).toBe('confirmation_needed');
    await goThrough(eve);
    await eve.must.delete(path);
  });

  withProvider(
    'a session that was left open can’t use one to get round confirming',
    async ({ app, ana, goThrough }) => {
      const tom = await signUpWithPasskey(app);
      app.clock.advance(CONFIRMATION_LIFETIME);
      expect(await goThrough(tom, '?link=true')).toBe('/profile/account?error=confirmation_needed');
      expect(tom.cookie()).not.toContain('bientot_sign_in');

      await goThrough(ana, '?link=true');
      const intruder = app.visitor();
      await goThrough(intruder);
      expect(await codeOf(intruder.post(`${PASSKEYS}/options`))).toBe('confirmation_needed');
    },
  );
});

describe('a reset of the password', () => {
  const reset = (client, token) => client.must.post('/api/auth/reset-password', { token, newPassword: NEW_PASSWORD });

  test('shuts out whoever signed up with the address and a passkey, and later ones are told by mail', async ({
    start,
  }) => {
    const smtp = await untilTestEnds(startMailServer());
    const app = await start(smtp.settings);
    const [squatter, owner] = [await signUpWithPasskey(app), app.visitor()];
    const pending = createAuthenticator(app).create(await squatter.must.post(`${PASSKEYS}/options`));
    await app.jobs.drain();
    await owner.must.post('/api/auth/forgot-password', { email: squatter.email });
    await app.jobs.drain();
    await reset(owner, smtp.inbox.at(-1).token);
    expect((await squatter.post(PASSKEYS, { credential: pending })).status).toBe(401);
    expect(await codeOf(signInWith(app.visitor(), squatter.device))).toBe('passkey_unknown');

    await addPasskey(app, owner);
    await app.jobs.drain();
    expect(smtp.inbox.at(-1).subject).toBe('A passkey was added to your Bientôt account');
  });

  test('by an admin’s link removes every passkey and offers a new one, where a change keeps them', async ({
    app,
    ana,
  }) => {
    await addPasskey(app, ana);
    await ana.must.put('/api/account/password', { currentPassword: PASSWORD, newPassword: PASSWORD });
    expect(await ana.must.get(PASSKEYS)).toHaveLength(1);
    await reset(ana, new URL(await makeResetLink(app.ctx, ana)).searchParams.get('token'));
    expect([await ana.must.get(PASSKEYS), await isOffered(ana)]).toEqual([[], true]);
  });
});

test('after a change of domain, a passkey is listed as unusable, and counts for nothing', async ({ app, start }) => {
  const { device, cookie } = await signUpWithPasskey(app);
  const moved = await start({ PUBLIC_URL: 'http://moved.localhost:3000' });
  const tom = moved.visitor({ cookie: cookie() });
  expect(await tom.must.get(PASSKEYS)).toMatchObject([{ domain: 'localhost', isUsable: false }]);
  expect([await countStrandedAccounts(app.ctx), await countStrandedAccounts(moved.ctx)]).toEqual([0, 1]);
  const elsewhere = { origin: moved.ctx.config.publicUrl };
  expect(await codeOf(signInWith(moved.visitor(), device, elsewhere))).toBe('passkey_unknown');
  const added = await addPasskey(moved, tom);
  expect(await countStrandedAccounts(moved.ctx)).toBe(0);
  await confirmWith(tom, added.device);
  expect(await codeOf(tom.delete(added.path))).toBe('password_needed');
  await tom.must.delete(await pathOfFirst(tom));
});
