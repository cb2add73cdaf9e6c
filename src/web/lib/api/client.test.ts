import { createServer } from 'node:http';
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { cache } from './cache.ts';
import { newClientId, read, send } from './client.ts';

let answer = { status: 200, body: '' };
let calls = 0;
const server = createServer((_, response) => {
  calls++;
  response.writeHead(answer.status).end(answer.body);
});

beforeAll(async () => {
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const realFetch = fetch;
  vi.stubGlobal('fetch', (path, options) => realFetch(`http://127.0.0.1:${server.address().port}${path}`, options));
});
beforeEach(() => cache.clear());
afterAll(() => server.close());

test('a read’s key, joined with slashes, is its URL', () => {
  const query = read('/api/inviters/:inviterId', { params: { inviterId: 'a/b' }, query: { token: 'c&d' } });
  expect(query.queryKey.join('/')).toBe('/api/inviters/a%2Fb?token=c%26d');
});

test('an error reads "status: body", with the status text for an empty body', async () => {
  answer = { status: 404, body: 'Nobody' };
  await expect(send('GET /api/friends')).rejects.toThrow('404: Nobody');
  answer = { status: 502, body: '' };
  await expect(send('GET /api/friends')).rejects.toThrow('502: Bad Gateway');
});

test.each([
  [400, 1, 1],
  [429, 1, 1],
  [500, 3, 2],
  [504, 3, 2],
])('after a %i, a read is tried %i times and a write %i', async (status, reads, writes) => {
  const { queries, mutations } = cache.getDefaultOptions();
  answer = { status, body: 'error 4' };
  calls = 0;
  await expect(cache.fetchQuery({ ...read('/api/friends'), retry: queries.retry, retryDelay: 0 })).rejects.toThrow();
  expect(calls).toBe(reads);
  const write = cache
    .getMutationCache()
    .build(cache, { ...mutations, retryDelay: 0, mutationFn: () => send('POST /api/auth/logout') });
  await expect(write.execute()).rejects.toThrow();
  expect(calls).toBe(reads + writes);
});

test('the delay between reads doubles from 1 s, up to 30 s', () => {
  expect([0, 1, 2, 9].map(cache.getDefaultOptions().queries.retryDelay)).toEqual([1000, 2000, 4000, 30_000]);
});

test('a read is fresh for 5 minutes, and is dropped 10 minutes after its last use', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const query = { queryKey: ['count'], queryFn: vi.fn(() => 'read') };
  const fetchesAfter = async (wait) => {
    vi.advanceTimersByTime(wait);
    await cache.fetchQuery(query);
    return query.queryFn.mock.calls.length;
  };
  expect([await fetchesAfter(0), await fetchesAfter(299_999), await fetchesAfter(1)]).toEqual([1, 1, 2]);
  vi.advanceTimersByTime(599_999);
  expect(cache.getQueryData(query.queryKey)).toBe('read');
  vi.advanceTimersByTime(1);
  expect(cache.getQueryData(query.queryKey)).toBeUndefined();
});

test('a client id is a version 4 UUID', () => {
  expect(newClientId()).toMatch(/^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/);
});
