import { describe, expect } from 'vitest';
import { test } from '#test/harness/api-test.ts';
import { befriend } from '#test/harness/people.ts';

const ask = (from, to, more) => from.must.post('/api/friend-requests', { username: to.username, ...more });
const answer = (person, { id }, status) => person.put(`/api/friend-requests/${id}`, { status });
const friendIds = async (person) => (await person.must.get('/api/friends')).map(({ id }) => id);
const NO_REQUESTS = { incoming: [], outgoing: [] };

describe('a friend request', () => {
  test('waits on both sides, then makes two friends', async ({ ana, ben }) => {
    const request = await ask(ana, ben);
    expect(await ana.must.get('/api/friend-requests')).toMatchObject({
      incoming: [],
      outgoing: [{ ...request, person: { id: ben.id } }],
    });
    expect(await ben.must.get('/api/friend-requests')).toMatchObject({
      incoming: [{ status: 'pending', person: { id: ana.id } }],
      outgoing: [],
    });
    expect(await friendIds(ana)).toEqual([]);

    expect((await answer(ben, request, 'accepted')).body).toEqual({ id: request.id, status: 'accepted' });
    expect([await friendIds(ana), await friendIds(ben)]).toEqual([[ben.id], [ana.id]]);
    expect(await ana.must.get('/api/friend-requests')).toEqual(NO_REQUESTS);
  });

  test('is answered only by its addressee, and cancelled only by its sender', async ({ ana, ben, chloe }) => {
    const request = await ask(ana, ben);
    const path = `/api/friend-requests/${request.id}`;
    const refusals = [
      answer(ana, request, 'accepted'),
      answer(chloe, request, 'accepted'),
      ben.delete(path),
      chloe.delete(path),
    ];
    expect((await Promise.all(refusals)).map(({ status }) => status)).toEqual([404, 404, 404, 404]);
    await ana.must.delete(path);
    expect(await ben.must.get('/api/friend-requests')).toEqual(NO_REQUESTS);
    expect((await answer(ben, request, 'accepted')).status).toBe(404);
  });

  test('once declined, stays so for a retry, but can be made anew', async ({ ana, ben }) => {
    const request = await ask(ana, ben, { clientId: 'one' });
    expect((await answer(ben, request, 'declined')).status).toBe(200);
    expect((await answer(ben, request, 'declined')).status).toBe(200);
    expect((await answer(ben, request, 'accepted')).body.code).toBe('request_already_answered');
    expect(await ask(ana, ben, { clientId: 'one' })).toEqual({ id: request.id, status: 'declined' });
    expect((await ask(ana, ben, { clientId: 'two' })).status).toBe('pending');
    expect(await friendIds(ana)).toEqual([]);
  });

  test('is refused to oneself, to nobody, and without a name', async ({ ana }) => {
    const codeFor = async (body) => (await ana.post('/api/friend-requests', body)).body.code;
    expect(await codeFor({ userId: ana.id })).toBe('own_friend_request');
    expect(await codeFor({ username: 'nobody_here' })).toBe('person_not_found');
    expect(await codeFor({})).toBe('invalid_input');
  });
});

describe('at the same moment', () => {
  test('two crossing requests make one friendship', async ({ ana, ben }) => {
    for (let round = 0; round < 10; round++) {
      const outcomes = await Promise.all([ask(ana, ben), ask(ben, ana), ask(ana, ben), ask(ben, ana)]);
      expect(new Set(outcomes.map(({ id }) => id)).size).toBe(1);
      expect([await friendIds(ana), await friendIds(ben)]).toEqual([[ben.id], [ana.id]]);
      await ana.must.delete(`/api/friends/${ben.id}`);
    }
  });

  test('of accepting and cancelling, exactly one wins', async ({ ana, ben }) => {
    for (let round = 0; round < 10; round++) {
      const request = await ask(ana, ben);
      const [accepted, cancelled] = await Promise.all([
        answer(ben, request, 'accepted'),
        ana.delete(`/api/friend-requests/${request.id}`),
      ]);
      expect([
        [200, 409, 1],
        [404, 204, 0],
      ]).toContainEqual([accepted.status, cancelled.status, (await friendIds(ana)).length]);
      await ana.delete(`/api/friends/${ben.id}`);
    }
  });
});

describe('a friendship', () => {
  test('shows no address, and nothing that the other side chose', async ({ ana, ben }) => {
    await befriend(ana, ben);
    const before = await ben.must.get('/api/friends');
    const changed = await ana.must.put(`/api/friends/${ben.id}`, { label: 'family', sharing: 'nothing' });
    expect(changed).toMatchObject({ id: ben.id, label: 'family', sharing: 'nothing' });
    expect(await ana.must.get(`/api/friends/${ben.id}`)).toEqual(changed);
    expect(await ben.must.get('/api/friends')).toEqual(before);
    expect(before).toMatchObject([{ label: 'friend', sharing: 'exact' }]);
    expect(JSON.stringify(before)).not.toContain(ana.email);
  });

  test('takes a label of my own, which must have a text', async ({ ana, ben }) => {
    await befriend(ana, ben);
    const change = async (body) => (await ana.put(`/api/friends/${ben.id}`, body)).body;
    expect((await change({ label: 'custom' })).fields).toHaveProperty('customLabel');
    expect(await change({ customLabel: 'Choir' })).toMatchObject({ label: 'custom', customLabel: 'Choir' });
    expect(await change({ sharing: 'slots' })).toMatchObject({ label: 'custom', customLabel: 'Choir' });
    expect(await change({ customLabel: null })).toMatchObject({ label: 'friend', customLabel: null });
  });

  test('ends for both, and starts afresh', async ({ ana, ben }) => {
    await befriend(ana, ben);
    await ana.must.put(`/api/friends/${ben.id}`, { label: 'family' });
    await ben.must.delete(`/api/friends/${ana.id}`);
    expect((await ana.get(`/api/friends/${ben.id}`)).status).toBe(404);
    expect((await ana.put(`/api/friends/${ben.id}`, { sharing: 'exact' })).status).toBe(404);
    await befriend(ben, ana);
    expect((await ana.must.get(`/api/friends/${ben.id}`)).label).toBe('friend');
  });

  test('is listed by name, whatever its accents', async ({ app, ana }) => {
    for (const name of ['Zoé', 'Émile', 'fatou', 'Dev']) await befriend(ana, await app.signUp(name));
    expect((await ana.must.get('/api/friends')).map(({ firstName }) => firstName)).toEqual([
      'Dev',
      'Émile',
      'fatou',
      'Zoé',
    ]);
  });
});
