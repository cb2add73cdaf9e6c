import { expect } from 'vitest';
import { test as base, untilTestEnds } from '#test/harness/api-test.ts';
import { makeAdmin, PASSWORD } from '#test/harness/people.ts';
import { networkOf } from '#test/stand-ins/loopback.ts';
import { startSignInProvider } from '#test/stand-ins/sign-in-provider.ts';

/** A server that takes an invitation, where Ana has a group with a link. */
const test = base.extend({
  provider: async ({ task: _ }, use) => use(await untilTestEnds(startSignInProvider('okta'))),
  app: async ({ start, provider }, use) => use(await start(provider.settings, { network: networkOf(provider) })),
  group: async ({ app, ana }, use) => {
    await makeAdmin(app, ana);
    await ana.must.put('/api/admin/settings', { signUp: 'invite_only' });
    await use(await ana.must.post('/api/groups', { name: 'Choir', withLink: true }));
  },
});

test('a group’s link admits a sign-up for as long as it is open', async ({ app, ana, group }) => {
  const signUp = async (name, invitation) =>
    (
      await app
        .visitor()
        .post('/api/auth/register', { email: `${name}@example.org`, password: PASSWORD, ...invitation })
    ).status;
  const { token } = group.link;
  expect([await signUp('a', {}), await signUp('b', { token: 'a-guess' }), await signUp('c', { token })]).toEqual([
    403, 403, 201,
  ]);
  await ana.must.delete(`/api/groups/${group.id}/link`);
  expect(await signUp('d', { token })).toBe(403);
});

test('it admits someone who comes through a provider, and their name makes their username', async ({
  app,
  provider,
  group,
}) => {
  provider.userinfo.family_name = 'Roux';
  async function signUpFor(page) {
    const browser = app.visitor();
    const locationOf = async (path) => (await browser.get(path)).headers.get('location');
    await locationOf(provider.visit(await locationOf(`/api/auth/providers/oidc?redirect_after=${page}`)));
    return (await browser.get('/api/auth/user')).body;
  }
  expect(await signUpFor('/j/a-guess')).toMatchObject({ code: 'unauthorized' });
  expect(await signUpFor(`/j/${group.link.token}`)).toMatchObject({ username: 'eve_roux' });
});
