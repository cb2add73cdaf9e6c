import { expect } from 'vitest';
import { MAX_SOCKETS_PER_ACCOUNT } from '#contract/limits.ts';
import { test } from '#test/harness/api-test.ts';
import { connect } from '#test/harness/socket.ts';
import { publish } from './emit.ts';
import { countTickets, holdNews } from './held-news.ts';

async function missedBy(person, ticket) {
  const socket = await connect(person);
  socket.send('catch_up', { ticket });
  return (await socket.next('missed_topics')).missed;
}

test('a ticket gives what was published since it was made, once, and to its owner alone', async ({ app, ana, ben }) => {
  await ana.must.put('/api/user/settings', { darkMode: 'true' });
  const ticket = await holdNews(app.ctx, ana.id);
  await ben.must.post('/api/friend-requests', { userId: ana.id });
  expect(await missedBy(ben, ticket)).toBeNull();
  const missed = await missedBy(ana, ticket);
  expect(missed).toContainEqual({ kind: 'requests' });
  expect(missed).not.toContainEqual({ kind: 'settings' });
  expect(await missedBy(ana, ticket)).toBeNull();
});

test('with no news, the list is empty, which is not the same as unknown', async ({ app, ana }) => {
  expect(await missedBy(ana, await holdNews(app.ctx, ana.id))).toEqual([]);
});

test('a ticket is forgotten whole, and never cut short, when it would hold too much', async ({ app, ana }) => {
  const ticket = await holdNews(app.ctx, ana.id);
  for (let id = 0; id <= 100; id++) publish(app.ctx, [ana.id], { kind: 'plan', id: `${id}` });
  expect(countTickets(app.ctx, ana.id)).toBe(0);
  expect(await missedBy(ana, ticket)).toBeNull();
});

test('an account holds five tickets, and they take no place from its sockets', async ({ app, ana }) => {
  for (let count = 0; count < 8; count++) await holdNews(app.ctx, ana.id);
  expect(countTickets(app.ctx, ana.id)).toBe(5);
  for (let count = 0; count < MAX_SOCKETS_PER_ACCOUNT; count++) await connect(ana);
  expect(app.live.countSockets()).toBe(MAX_SOCKETS_PER_ACCOUNT);
});
