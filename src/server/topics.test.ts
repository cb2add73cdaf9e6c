import { expect } from 'vitest';
import { test } from '#test/harness/api-test.ts';
import { befriend, importBusy } from '#test/harness/people.ts';
import { host, rsvp } from '#test/harness/plans.ts';
import { connect } from '#test/harness/socket.ts';
import { publish } from './platform/realtime/emit.ts';

const topicsIn = ({ headers }, name) => JSON.parse(headers.get(name));

async function takeTopics(socket, type) {
  const frames = (await socket.settle()).splice(0);
  return frames.filter((frame) => frame.type === type).flatMap(({ topics }) => topics);
}

test('a change in availability reaches each friend with the span that they can see, and no more', async ({
  app,
  ana,
}) => {
  await importBusy(ana, []);
  const sockets = [];
  for (const sharing of ['exact', 'slots', 'nothing']) {
    const friend = await app.signUp(`Sees${sharing}`);
    await befriend(ana, friend);
    await ana.must.put(`/api/friends/${friend.id}`, { sharing });
    sockets.push(await connect(friend));
  }
  const mark = { from: '2027-03-10T18:10:00Z', to: '2027-03-10T20:40:00Z', status: 'busy' };
  await ana.must.post('/api/availability/ranges', mark);
  const { slots } = await ana.must.get(`/api/availability/${ana.id}?from=${mark.from}&to=${mark.to}`);
  const during = (from, to) => [
    { kind: 'availability', id: ana.id, from: new Date(from).toISOString(), to: new Date(to).toISOString() },
  ];
  // The evening slot changes with the mark, and every friend who sees anything sees slots.
  const evening = during(slots[0].start, slots[0].end);
  const heard = () => Promise.all(sockets.map((socket) => takeTopics(socket, 'availability_update')));
  expect(await heard()).toEqual([evening, evening, []]);

  await ana.must.post('/api/availability/ranges', {
    ...mark,
    from: '2027-03-10T20:40:00Z',
    to: '2027-03-10T20:45:00Z',
  });
  expect(await heard()).toEqual([during('2027-03-10T20:40:00Z', '2027-03-10T20:45:00Z'), [], []]);
});

test('a read names the id and the span that it was asked for, even when it is refused', async ({ ana, ben }) => {
  const range = { from: '2027-03-02T00:00:00.000Z', to: '2027-03-03T00:00:00.000Z' };
  const ask = (id) => ana.get(`/api/availability/${encodeURIComponent(id)}?${new URLSearchParams(range)}`);
  const refused = await ask(ben.id);
  expect(refused.status).toBe(403);
  expect(topicsIn(refused, 'x-depends-on')).toContainEqual({ kind: 'availability', id: ben.id, ...range });
  expect((await ask('élan 😀')).status).toBe(403);
});

test('a write’s reply names what it changed for its caller, and nothing that others were told', async ({
  ana,
  ben,
}) => {
  const dinner = await host(ana, [ben]);
  const changed = topicsIn(await rsvp(ben, dinner, 'accepted'), 'x-changed');
  expect(changed).toContainEqual({
    kind: 'plan',
    id: dinner.id,
    from: '2027-03-02T18:00:00.000Z',
    to: '2027-03-02T20:00:00.000Z',
  });
  expect(topicsIn(await ben.post('/api/reports', { userId: ana.id, reason: 'spam' }), 'x-changed')).toEqual([]);
});

test('a plan does not name the idea that it came from to its participants, and an answer leaves ideas alone', async ({
  ana,
  ben,
}) => {
  const idea = await ana.must.post('/api/ideas', { category: 'films', title: 'Film', audience: 'me' });
  await befriend(ana, ben);
  const socket = await connect(ben);
  const dinner = await host(ana, [ben], { ideaId: idea.id });
  expect((await takeTopics(socket, 'refresh')).filter(({ kind }) => kind === 'idea')).toEqual([{ kind: 'idea' }]);
  const changed = topicsIn(await rsvp(ben, dinner, 'accepted'), 'x-changed');
  expect(changed.map(({ kind }) => kind)).not.toContain('idea');
});

test('a socket gets a repeated topic once at once, and once more for all the repeats', async ({ app, ana }) => {
  const socket = await connect(ana);
  for (let repeat = 0; repeat < 50; repeat++) publish(app.ctx, [ana.id], 'feedback');
  publish(app.ctx, [ana.id], 'devices');
  const paths = [await socket.next('refresh'), await socket.next('refresh'), await socket.next('refresh')];
  expect(paths.map(({ paths }) => paths[0])).toEqual(['/api/feedback', '/api/account/devices', '/api/feedback']);
  expect(await socket.take('refresh')).toEqual([]);
});
