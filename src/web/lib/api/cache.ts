import {
  type DataTag,
  MutationCache,
  QueryCache,
  QueryClient,
  type QueryFilters,
  type QueryKey,
} from '@tanstack/react-query';
import type { ApiRoute } from '#contract/api.ts';
import { MINUTE, SECOND } from '#core/time/instant.ts';
import { ApiError, mayPass } from './error.ts';

export type ApiPath = ApiRoute['path'];

const READ_RETRIES = 2;
const WRITE_RETRIES = 1;

export const doublingDelay = (cap: number) => (failures: number) => Math.min(SECOND * 2 ** failures, cap);

/** Any call may be the first to learn that the session has ended. The session's own query then decides. */
function doubtSession(error: unknown): void {
  if (error instanceof ApiError && error.reply?.code === 'unauthorized') {
    void cache.invalidateQueries({ predicate: isUnder(['/api/auth/user']) }, { cancelRefetch: false });
  }
}

// With networkMode 'always', a call made offline fails and says so, where it would wait in silence.
export const cache: QueryClient = new QueryClient({
  queryCache: new QueryCache({ onError: (error, query) => query.meta?.isSession || doubtSession(error) }),
  mutationCache: new MutationCache({ onError: doubtSession }),
  defaultOptions: {
    queries: {
      staleTime: 5 * MINUTE,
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

export function isUnder(paths: readonly ApiPath[]) {
  return ({ queryKey }: { queryKey: QueryKey }) => {
    const url = `${queryKey.join('/').split('?')[0]}/`;
    return paths.some((path) => url.startsWith(`${path.split('/:')[0]}/`));
  };
}

/** The library does not restart a read that has no data yet. It may have begun before the change, so another follows. */
async function fetchAgain(filters: QueryFilters): Promise<void> {
  const underWay = cache.getQueryCache().findAll({ ...filters, fetchStatus: 'fetching' });
  const followUps = underWay
    .filter(({ state }) => state.data === undefined)
    .map(async ({ promise, queryKey }) => {
      await Promise.allSettled([promise]);
      await cache.invalidateQueries({ queryKey, exact: true });
    });
  await Promise.all([cache.invalidateQueries(filters), ...followUps]);
}

/** Fetches again every read at or below these paths. One that has a parameter stands for all its values. */
export const refresh = (paths: readonly ApiPath[]) => fetchAgain({ predicate: isUnder(paths) });

export const refreshAll = () => fetchAgain({});

export type Undo = () => void;

/** Changes a cached read ahead of the server. */
export function patch<Data>(query: { queryKey: DataTag<QueryKey, Data, Error> }, change: (data: Data) => Data): Undo {
  const queryKey: QueryKey = query.queryKey;
  const before = cache.getQueryData<Data>(queryKey);
  if (before === undefined) return () => {};
  void cache.cancelQueries({ queryKey, exact: true });
  cache.setQueryData<Data>(queryKey, change(before));
  return () => cache.setQueryData<Data>(queryKey, before);
}
