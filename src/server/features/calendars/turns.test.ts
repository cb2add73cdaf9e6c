import { EventEmitter, once } from 'node:events';
import { expect, vi } from 'vitest';
import { HOUR } from '#core/time/instant.ts';
import { aroundHour, dayOf, meetingAt, test } from '#test/harness/connections.ts';
import { listSources } from './queries.ts';
import { readInWorker } from './reader/read-in-worker.ts';
import { syncJob, syncNow } from './sync-actions.ts';

/** Starts a sync that gets `reply` only when it is told to, and asks for ten more while it waits. */
async function askDuringSync({ app, ana, feed }, reply) {
  await ana.must.post('/api/calendar/links', { url: feed.url });
  const sources = await listSources(app.ctx.db, [ana.id]);
  const gate = new EventEmitter();
  feed.requests.length = 0;
  feed.interfere(() => once(gate, 'open').then(() => reply));
  const first = syncNow(app.ctx, sources);
  await vi.waitFor(() => expect(feed.requests).toHaveLength(1), 30_000);
  feed.interfere();
  feed.publish(meetingAt(15));
  const others = Array.from({ length: 10 }, () => syncNow(app.ctx, sources));
  gate.emit('open');
  await Promise.all([first, ...others]);
}

test('those who ask during a sync share one more, which sees the latest change', async ({ app, ana, feed }) => {
  await askDuringSync({ app, ana, feed }, { body: meetingAt(9) });
  expect(feed.requests).toHaveLength(2);
  expect(await dayOf(ana)).toEqual(aroundHour(15));
});

test('a sync that fails is not repeated for those who asked during it', async ({ app, ana, feed }) => {
  await askDuringSync({ app, ana, feed }, { status: 500 });
  expect(feed.requests).toHaveLength(1);
});

test("a sync uses the shares of its account and of its link's host", async ({ app, ana, feed }) => {
  const { id } = await ana.must.post('/api/calendar/links', { url: feed.url });
  expect(await syncJob.ownerOf(app.ctx, id)).toEqual({ userId: ana.id, host: feed.host });
});

test('accounts take turns at the worker', async ({ app }) => {
  const order = [];
  const task = { format: 'file', window: { start: 0, end: HOUR }, timeZone: 'UTC', me: [] };
  const read = (userId) =>
    readInWorker(app.ctx, userId, { ...task, bytes: new TextEncoder().encode(meetingAt(9)) }).then(() =>
      order.push(userId),
    );
  await Promise.all(['zed', 'zed', 'zed', 'ana'].map(read));
  expect(order).toEqual(['zed', 'ana', 'zed', 'zed']);
});

test('large feeds that arrive together are each read whole, and give their places back', async ({ ana, feed }) => {
  const padding = `DESCRIPTION:${'x'.repeat(5_000_000)}`;
  // A reply in chunks states no length, so it grows through every size of place.
  feed.interfere(({ url }) => ({
    headers: { 'transfer-encoding': 'chunked' },
    body: meetingAt(url.searchParams.get('hour'), padding),
  }));
  const hours = ['08', '10', '12', '14'];
  await Promise.all(hours.map((hour) => ana.must.post('/api/calendar/links', { url: `${feed.url}?hour=${hour}` })));
  expect((await dayOf(ana)).filter((part) => part.endsWith('busy'))).toEqual(hours.map((hour) => `${hour}:00 busy`));
});

test.for([
  ['too many components', () => meetingAt(9, 'BEGIN:VALARM\r\nEND:VALARM\r\n'.repeat(250_000))],
  ['too many dates', () => meetingAt(9, 'EXDATE:20270303T090000Z\r\n'.repeat(700_000))],
  ['too much UTF-16', () => Buffer.from(`\uFEFF${meetingAt(9, `X-NOTE:${'x'.repeat(14e6)}`)}`, 'utf16le')],
])('a feed with %s for the memory of a server is refused', async ([_, body], { ana, feed }) => {
  feed.interfere(() => ({ body: body() }));
  expect((await ana.post('/api/calendar/links', { url: feed.url })).body.code).toBe('calendar_too_complex');
});
