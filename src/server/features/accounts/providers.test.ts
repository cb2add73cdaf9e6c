import { exportJWK, generateKeyPair, SignJWT } from 'jose';
import { expect } from 'vitest';
import { test as base, untilTestEnds } from '#test/harness/api-test.ts';
import { startMailServer } from '#test/harness/mail.ts';
import { startOidcProvider } from '#test/harness/oidc.ts';
import { PASSWORD, signInAgain } from '#test/harness/people.ts';
import { GOOGLE_KEYS } from '#test/stand-ins/google.ts';
import { networkOf, serveOnLoopback } from '#test/stand-ins/loopback.ts';

const PUBLIC_URL = 'http://localhost:3000';

const test = base.extend({
  oidc: async ({ task: _ }, use) => use(await untilTestEnds(startOidcProvider(PUBLIC_URL))),
  app: async ({ start, oidc }, use) => use(await start(oidc.settings)),
});

const locationOf = async (client, path) => (await client.get(path)).headers.get('location');
const goThrough = async (oidc, client, query = '') =>
  locationOf(client, await oidc.visit(await locationOf(client, `/api/auth/providers/oidc?${query}`)));
const idOfUser = async (client) => (await client.get('/api/auth/user')).body.id;

test('a provider signs a newcomer up, keeps what they came with, and knows them by sub ever after', async ({
  app,
  oidc,
}) => {
  const [first, later] = [app.visitor(), app.visitor()];
  const carried = 'ref=friend_invite&inviter=1&token=2&redirect_after=%2Fcalendar';
  expect(await goThrough(oidc, first, `${carried}&timeZone=Europe/Lisbon`)).toBe(`/login?${carried}`);
  expect(await first.must.get('/api/auth/user')).toMatchObject({
    email: 'eve@example.org',
    firstName: 'Ève',
    hasPassword: false,
  });
  expect(await first.must.get('/api/user/settings')).toMatchObject({ timeZone: 'Europe/Lisbon' });
  oidc.visitor.claims.email = 'changed@example.org';
  await goThrough(oidc, later);
  expect(await idOfUser(later)).toBe(await idOfUser(first));
  expect((await first.delete('/api/account/providers/oidc')).body.code).toBe('password_needed');
  await first.must.put('/api/account/password', { newPassword: PASSWORD });
  await first.must.delete('/api/account/providers/oidc');
});

test('a matching address merges nothing: the account has to link the provider itself', async ({
  app,
  oidc,
  ana,
  ben,
}) => {
  const browser = app.visitor();
  oidc.visitor.claims.email = ana.email;
  expect(await goThrough(oidc, browser)).toBe('/login?error=provider_email_taken');
  expect(await idOfUser(browser)).toBeUndefined();
  expect(await goThrough(oidc, ana, 'link=true')).toBe('/profile/account?linked=oidc');
  expect(await goThrough(oidc, ben, 'link=true')).toBe('/profile/account?error=provider_linked_elsewhere');
  await goThrough(oidc, browser);
  expect(await idOfUser(browser)).toBe(ana.id);
});

test('a reply holds only the fields that its route lists', async ({ oidc, ana }) => {
  await goThrough(oidc, ana, 'link=true');
  expect(await ana.must.get('/api/account/providers')).toEqual([{ provider: 'oidc' }]);
});

test('whoever signed up with my address loses their provider when I reset the password', async ({ start, oidc }) => {
  const smtp = await untilTestEnds(startMailServer());
  const app = await start({ ...oidc.settings, ...smtp.settings });
  const squatter = await app.signUp('Ana');
  await goThrough(oidc, squatter, 'link=true');
  expect(await squatter.must.get('/api/account/providers')).toHaveLength(1);
  const owner = app.visitor();
  await owner.must.post('/api/auth/forgot-password', { email: squatter.email });
  await app.jobs.drain();
  const { token } = smtp.inbox.find(({ link }) => link.includes('reset-password'));
  await owner.must.post('/api/auth/reset-password', { token, newPassword: 'lanterns over the bridge' });
  expect(await owner.must.get('/api/account/providers')).toEqual([]);
});

test('a device that was signed out cannot finish linking a provider', async ({ oidc, ana }) => {
  const laptop = await signInAgain(ana);
  const answer = await oidc.visit(await locationOf(laptop, '/api/auth/providers/oidc?link=true'));
  await ana.must.put('/api/account/password', { currentPassword: PASSWORD, newPassword: 'lanterns over the bridge' });
  expect(await locationOf(laptop, answer)).toBe('/profile/account?error=provider_attempt_expired');
  expect(await ana.must.get('/api/account/providers')).toEqual([]);
});

test('a missing address, a refusal and an answer meant for another browser each say so', async ({ app, oidc }) => {
  const answer = await oidc.visit(await locationOf(app.visitor(), '/api/auth/providers/oidc'));
  const victim = app.visitor();
  await victim.get('/api/auth/providers/oidc');
  expect(await locationOf(victim, answer)).toBe('/login?error=provider_attempt_expired');
  oidc.visitor.claims.email = undefined;
  expect(await goThrough(oidc, victim)).toBe('/login?error=provider_email_unconfirmed');
  oidc.visitor.claims = null;
  expect(await goThrough(oidc, victim)).toBe('/login?error=provider_cancelled');
  expect(await idOfUser(victim)).toBeUndefined();
});

test("Google's token counts under either of its names, and only if it is genuine, current and for this attempt", async ({
  start,
}) => {
  const [genuine, forged] = await Promise.all([generateKeyPair('RS256'), generateKeyPair('RS256')]);
  const issuer = 'https://accounts.google.com';
  const replies = {
    'openid-configuration': {
      issuer,
      authorization_endpoint: `${issuer}/auth`,
      token_endpoint: `${issuer}/token`,
      jwks_uri: `${issuer}/certs`,
      authorization_response_iss_parameter_supported: true,
    },
    certs: { keys: [await exportJWK(genuine.publicKey)] },
  };
  const google = await untilTestEnds(serveOnLoopback(({ url }) => ({ body: replies[url.pathname.split('/').at(-1)] })));
  const app = await start(GOOGLE_KEYS, { network: networkOf({ ...google, standsFor: /accounts\.google\.com$/ }) });

  async function isAdmitted(changes, { privateKey } = genuine) {
    const browser = app.visitor();
    const { state, nonce } = Object.fromEntries(
      new URL(await locationOf(browser, '/api/auth/providers/google')).searchParams,
    );
    const claims = {
      iss: issuer,
      aud: GOOGLE_KEYS.GOOGLE_CLIENT_ID,
      iat: Date.now() / 1000,
      exp: Date.now() / 1000 + 60,
      nonce,
      sub: '1',
      email: 'e@gmail.example',
      email_verified: true,
    };
    replies.token = {
      access_token: 'unused',
      token_type: 'Bearer',
      id_token: await new SignJWT({ ...claims, ...changes }).setProtectedHeader({ alg: 'RS256' }).sign(privateKey),
    };
    await browser.get(`/api/auth/callback?code=1&state=${state}&iss=${issuer}`);
    return (await idOfUser(browser)) !== undefined;
  }
  expect([
    await isAdmitted({}),
    await isAdmitted({ iss: 'accounts.google.com' }),
    await isAdmitted({}, forged),
    await isAdmitted({ iss: 'accounts.google.com' }, forged),
  ]).toEqual([true, true, false, false]);
  for (const fault of [{ iss: 'https://other.example' }, { aud: 'other' }, { exp: 1 }, { nonce: 'other' }]) {
    expect(await isAdmitted(fault)).toBe(false);
    expect(await isAdmitted({ iss: 'accounts.google.com', ...fault })).toBe(false);
  }
});
