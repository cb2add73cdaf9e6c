import { expect, onTestFinished, test, vi } from 'vitest';
import { cache } from '#web/lib/api/cache.ts';
import { sessionQuery } from './use-session.ts';

test('the session is fresh for 30 s', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const queryFn = vi.fn(() => null);
  const fetchesAfter = async (wait) => {
    vi.advanceTimersByTime(wait);
    await cache.fetchQuery({ ...sessionQuery(false), queryFn });
    return queryFn.mock.calls.length;
  };
  expect([await fetchesAfter(0), await fetchesAfter(29_999), await fetchesAfter(1)]).toEqual([1, 1, 2]);
});
