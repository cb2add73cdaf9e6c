import { describe, expect } from 'vitest';
import { RATE_LIMITS } from '#contract/limits.ts';
import { test as base, untilTestEnds } from '#test/harness/api-test.ts';
import { startMailServer } from '#test/harness/mail.ts';
import { PASSWORD } from '#test/harness/people.ts';
import { networkOf } from '#test/stand-ins/loopback.ts';
import { startSignInProvider } from '#test/stand-ins/sign-in-provider.ts';

const EVE = 'eve@example.org';

const test = base.extend({
  startWith: async ({ start }, use) =>
    use(async (service, settings = {}) => {
      const provider = await untilTestEnds(startSignInProvider(service, EVE));
      const smtp = await untilTestEnds(startMailServer());
      const app = await start(
        { ...provider.settings, ...smtp.settings, ...settings },
        { network: networkOf(provider) },
      );
      /** Signs in from a new browser. `added` goes on the end of the provider's answer. */
      async function signIn(added = '') {
        const browser = app.visitor();
        const locationOf = async (path) => (await browser.get(path)).headers.get('location');
        const page = await locationOf(provider.visit(await locationOf('/api/auth/providers/oidc')) + added);
        return { browser, page, user: (await browser.get('/api/auth/user')).body };
      }
      return { provider, smtp, app, signIn };
    }),
});

test.for([
  ['okta', true],
  ['entra', false],
  ['authentik', false],
])('%s signs a newcomer up, with the address confirmed: %s', async ([service, isEmailConfirmed], { startWith }) => {
  const { app, smtp, signIn } = await startWith(service);
  const { page, user } = await signIn();
  expect(page).toBe('/login');
  expect(user).toMatchObject({ email: EVE, firstName: 'Ève', isEmailConfirmed });
  expect((await signIn()).user.id).toBe(user.id);
  await app.jobs.drain();
  expect(smtp.inbox.map(({ to }) => to)).toEqual(isEmailConfirmed ? [] : [EVE]);
  for (const { token } of smtp.inbox) await app.visitor().must.post('/api/auth/confirm-email', { token });
  expect((await signIn()).user.isEmailConfirmed).toBe(true);
});

test.for(['okta', 'entra', 'authentik'])('a matching address at %s merges nothing', async (service, { startWith }) => {
  const { app, signIn } = await startWith(service);
  await app.visitor().must.post('/api/auth/register', { email: EVE, password: PASSWORD });
  expect(await signIn()).toMatchObject({ page: '/login?error=provider_email_taken', user: { code: 'unauthorized' } });
});

test.for([
  ['a user name stands in for it', {}, { email_verified: true, preferred_username: EVE }],
  ['only the token confirms, and gives none', { email_verified: true }, { email: EVE }],
  ['only userinfo confirms, and gives none', { email: EVE }, { email_verified: true }],
  ['the confirmation is not the value true', { email: EVE }, { email: EVE, email_verified: 'false' }],
  ["userinfo is someone else's", { email: EVE }, { sub: 'other', email: EVE, email_verified: true }],
])('an address stays unconfirmed when %s', async ([, token, userinfo], { startWith }) => {
  const { provider, signIn } = await startWith('entra');
  Object.assign(provider, { token, userinfo });
  expect((await signIn()).user).toMatchObject({ email: EVE, isEmailConfirmed: false });
});

describe('someone who has a provider claim my address', () => {
  test('loses the account, their session and their provider when I reset the password', async ({ startWith }) => {
    const { app, smtp, signIn } = await startWith('entra');
    const squatter = await signIn();
    const owner = app.visitor();
    await owner.must.post('/api/auth/forgot-password', { email: EVE });
    await app.jobs.drain();
    const { token } = smtp.inbox.find(({ link }) => link.includes('reset-password'));
    await owner.must.post('/api/auth/reset-password', { token, newPassword: PASSWORD });
    expect((await squatter.browser.get('/api/auth/user')).status).toBe(401);
    expect((await signIn()).page).toBe('/login?error=provider_email_taken');
  });

  test('shares the limit on sign-ups with passwords, which does not hold back a sign-in', async ({ startWith }) => {
    const { app, provider, signIn } = await startWith('authentik', { RATE_LIMITS: 'on' });
    const { user } = await signIn();
    const tryPassword = () => app.visitor().post('/api/auth/register', { email: EVE, password: 'aaaaaaaaaa' });
    for (let count = 1; count < RATE_LIMITS.signUp.max; count++) expect((await tryPassword()).status).toBe(400);
    expect((await tryPassword()).status).toBe(429);
    expect((await signIn()).user.id).toBe(user.id);
    provider.sub = 'two';
    expect((await signIn()).page).toBe('/login?error=rate_limited');
  });
});

test('a provider that takes our secret only in the form gets it there', async ({ startWith }) => {
  const { provider, signIn } = await startWith('okta');
  provider.metadata.token_endpoint_auth_methods_supported = ['client_secret_post'];
  expect((await signIn()).user.email).toBe(EVE);
});

test('an answer or a token that names another issuer is refused', async ({ startWith }) => {
  const { provider, signIn } = await startWith('okta');
  expect((await signIn('&iss=https://other.example')).page).toBe('/login?error=provider_failed');
  provider.token.iss = 'accounts.google.com';
  expect((await signIn()).page).toBe('/login?error=provider_failed');
});

test('the outbound guard covers each endpoint that a provider names, and the log says why', async ({ startWith }) => {
  const { app, provider, signIn } = await startWith('okta');
  const pages = [];
  for (const name of ['token_endpoint', 'jwks_uri', 'userinfo_endpoint']) {
    const genuine = provider.metadata[name];
    provider.metadata[name] = `${provider.origin}/private/${genuine.split('/').at(-1)}`;
    pages.push((await signIn()).page);
    provider.metadata[name] = genuine;
  }
  expect(pages).toEqual(['/login?error=provider_failed', '/login?error=provider_failed', '/login']);
  expect(provider.requests.filter(({ url }) => url.pathname.startsWith('/private'))).toEqual([]);
  expect(app.logged.filter((line) => line.includes('"message":"address_refused"'))).toHaveLength(3);
  expect(app.logged.join()).not.toContain(provider.accessToken);
});
