import { type DataTag, MutationCache, QueryCache, QueryClient, type QueryKey } from '@tanstack/react-query';
import { MINUTE, SECOND } from '#core/time/instant.ts';
import { isPageVisible } from '../visibility.ts';
import { isRefusedAs, mayPass } from './error.ts';
import { stackPreview, type Undo } from './previews.ts';
import { createScheduler } from './scheduler.ts';

export const STALE_TIME = 5 * MINUTE;
const READ_RETRIES = 2;
const WRITE_RETRIES = 1;

export const doublingDelay = (cap: number) => (failures: number) => Math.min(SECOND * 2 ** failures, cap);

/** Has the session's own read decide whether it has ended. */
export function checkSession(): void {
  void cache.invalidateQueries({ predicate: ({ meta }) => Boolean(meta?.isSession) }, { cancelRefetch: false });
}

/** Any call may be the first to learn that the session has ended. */
function doubtSession(error: unknown): void {
  if (isRefusedAs(error, 'unauthorized')) checkSession();
}

// With networkMode 'always', a call made offline fails and says so, where it would wait in silence.
export const cache: QueryClient = new QueryClient({
  queryCache: new QueryCache({ onError: (error, query) => query.meta?.isSession || doubtSession(error) }),
  mutationCache: new MutationCache({ onError: doubtSession }),
  defaultOptions: {
    queries: {
      staleTime: STALE_TIME,
      gcTime: 10 * MINUTE,
      refetchOnWindowFocus: false,
      refetchOnReconnect: true,
      networkMode: 'always',
      retry: (failures, error) => failures < READ_RETRIES && mayPass(error),
      retryDelay: doublingDelay(30 * SECOND),
    },
    mutations: { networkMode: 'always', retry: (failures, error) => failures < WRITE_RETRIES && mayPass(error) },
  },
});

export const scheduler = createScheduler(cache, isPageVisible);

/** Changes a cached read ahead of the server, for an action's `preview`. The read is fetched again after the action. */
export function patch<Data>(query: { queryKey: DataTag<QueryKey, Data, Error> }, change: (data: Data) => Data): Undo {
  const queryKey: QueryKey = query.queryKey;
  const [cached, before] = [cache.getQueryCache().find({ queryKey }), cache.getQueryData<Data>(queryKey)];
  if (!cached || before === undefined) return () => {};
  scheduler.holdForPreview(cached);
  void cache.cancelQueries({ queryKey, exact: true });
  // A preview does not make the rest of the read any newer.
  const updatedAt = cached.state.dataUpdatedAt;
  return stackPreview(cached, change, (data) => cache.setQueryData<Data>(queryKey, data, { updatedAt }));
}
