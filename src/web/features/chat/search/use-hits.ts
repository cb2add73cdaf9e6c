import { useInfiniteQuery } from '@tanstack/react-query';
import { MIN_SEARCH_LENGTH } from '#contract/limits.ts';
import { fetchRead, type Reply, read, send } from '#web/lib/api/client.ts';
import { useDebounced } from '#web/lib/use-debounced.ts';

const SEARCH_DELAY = 300;

type Page = Reply<'GET /api/messages/search'>;

/** Searches as one types, in all my conversations or in one. `q` is what was searched for, once the typing has paused. */
export function useHits(typed: string, conversationId?: string) {
  const q = useDebounced(typed.trim(), SEARCH_DELAY);
  const canSearch = q.length >= MIN_SEARCH_LENGTH;
  const query = useInfiniteQuery({
    queryKey: [...read('/api/messages/search', { query: { q, conversationId } }).queryKey],
    queryFn: ({ queryKey, pageParam: before }) =>
      before
        ? send('GET /api/messages/search', { query: { q, conversationId, before } })
        : fetchRead<Page>({ queryKey }),
    initialPageParam: '',
    getNextPageParam: (page) => page.at(-1)?.next,
    select: ({ pages }) => pages.flat(),
    enabled: canSearch,
    // One page follows what is said. Several would all be searched again at each new message, and use up the rate limit.
    staleTime: ({ state }) => ((state.data?.pages.length ?? 0) > 1 ? 'static' : 0),
    gcTime: 0,
  });
  return { q, canSearch, query };
}

export type Hits = ReturnType<typeof useHits>;
