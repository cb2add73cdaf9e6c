import { expect } from 'vitest';
import { changeStanding } from '#server/features/accounts/actions.ts';
import { test } from '#test/harness/api-test.ts';
import { makeAdmin, PASSWORD } from '#test/harness/people.ts';
import { connect } from '#test/harness/socket.ts';

const tokenOf = async (person) => new URL((await person.must.get('/api/invite-link')).url).searchParams.get('token');

test('a suspended member’s link makes no friend and no request, even if it was opened before', async ({
  app,
  ana,
  ben,
  chloe,
}) => {
  const [token, path] = [await tokenOf(ana), `/api/received-invites/${ana.id}`];
  await ben.must.put(path, { token });
  const socket = await connect(ben);
  await changeStanding(app.ctx, ana.id, { isSuspended: true });
  expect((await ben.post(`${path}/accept`)).status).toBe(404);
  expect([await ben.must.get('/api/received-invites'), await ben.must.get('/api/friends')]).toEqual([[], []]);
  expect((await socket.next('refresh')).paths).toContain('/api/received-invites');
  for (const body of [{ token }, {}]) expect((await chloe.put(path, body)).body?.code).toBe('person_not_found');

  await changeStanding(app.ctx, ana.id, { isSuspended: false });
  expect(await ben.must.post(`${path}/accept`)).toMatchObject({ status: 'accepted' });
});

test('a suspended member’s link names nobody, and opens no invite-only server', async ({ app, ana, ben }) => {
  const token = await tokenOf(ana);
  await makeAdmin(app, ben);
  await ben.must.put('/api/admin/settings', { signUp: 'invite_only' });
  await ben.must.put(`/api/admin/users/${ana.id}`, { isSuspended: true });
  const signUp = { email: 'new@example.org', password: PASSWORD, inviter: ana.id, token };
  expect((await app.visitor().post('/api/auth/register', signUp)).body.code).toBe('invite_only');
  expect((await app.visitor().get(`/api/inviters/${ana.id}?token=${token}`)).status).toBe(404);
});

test('a suspended member’s friend request is hidden and makes no friend, until the suspension ends', async ({
  app,
  ana,
  ben,
}) => {
  const { id } = await ana.must.post('/api/friend-requests', { userId: ben.id });
  const accept = () => ben.put(`/api/friend-requests/${id}`, { status: 'accepted' });
  const socket = await connect(ben);
  await changeStanding(app.ctx, ana.id, { isSuspended: true });
  expect((await socket.next('refresh')).paths).toContain('/api/friend-requests');
  expect((await ben.must.get('/api/friend-requests')).incoming).toEqual([]);
  expect((await accept()).body.code).toBe('person_not_found');
  expect((await ben.post('/api/friend-requests', { userId: ana.id })).body.code).toBe('person_not_found');
  expect(await ben.must.get('/api/friends')).toEqual([]);

  await changeStanding(app.ctx, ana.id, { isSuspended: false });
  expect((await ben.must.get('/api/friend-requests')).incoming).toHaveLength(1);
  expect((await accept()).body.status).toBe('accepted');
});
