import { QueryObserver } from '@tanstack/react-query';
import { afterEach, expect, test } from 'vitest';
import { cache, refresh, refreshAll } from './cache.ts';

afterEach(() => cache.clear());

test.each([
  ['its path', () => refresh(['/api/friends'])],
  ['everything', refreshAll],
])('refreshing %s during a first read shows what changed since that read began', async (_, refreshIt) => {
  const friends = [];
  const observer = new QueryObserver(cache, {
    queryKey: '/api/friends'.split('/'),
    queryFn: async () => [...friends],
  });
  const stop = observer.subscribe(() => {});
  friends.push('Ana');
  await refreshIt();
  expect(observer.getCurrentResult().data).toEqual(['Ana']);
  stop();
});
