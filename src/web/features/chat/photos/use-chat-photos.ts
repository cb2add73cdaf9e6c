import { useInfiniteQuery } from '@tanstack/react-query';
import type { Message } from '#contract/chat/messages.ts';
import { withPage } from '#core/chat/thread.ts';
import { useIsBlocked } from '#web/features/friends/safety/use-blocks.ts';
import { send } from '#web/lib/api/client.ts';
import { useOnReconnect } from '#web/lib/socket/on-reconnect.ts';
import { useStore } from '#web/lib/store.ts';
import { useThread } from '../thread/thread-context.ts';

/** Pages through the messages that have photos, away from the seq `from`. Without `from`, it loads nothing. */
function usePages(way: 'before' | 'after', from: number | undefined) {
  const { id } = useThread().conversation;
  const query = useInfiniteQuery({
    queryKey: ['photos', id, way, from],
    queryFn: ({ pageParam }) =>
      send('GET /api/conversations/:id/photos', { params: { id }, query: { [way]: `${pageParam}` } }),
    initialPageParam: from,
    getNextPageParam: ({ messages, hasMore }) => (hasMore ? messages.at(way === 'before' ? 0 : -1)?.seq : undefined),
    enabled: from !== undefined,
    gcTime: 0,
  });
  const { data, hasNextPage, isFetching, isError } = query;
  const load = () => void (data ? query.fetchNextPage({ cancelRefetch: false }) : query.refetch());
  useOnReconnect(() => isError && load());
  return {
    messages: data?.pages.flatMap((page) => page.messages) ?? [],
    /** The last seq that was reached, while there are photos beyond it. */
    edge: hasNextPage && !isError ? data?.pages.at(-1)?.messages.at(way === 'before' ? 0 : -1)?.seq : undefined,
    isLoading: isFetching,
    hasFailed: isError && !isFetching,
    hasMore: hasNextPage,
    load,
  };
}

export type Pages = ReturnType<typeof usePages>;

/**
 * The open chat's messages that have photos, oldest first. The thread hears of every change, so the pages are laid under
 * what it holds and are never fetched again. With no connection, what it holds is all that there is.
 */
export function useChatPhotos({ around, isFromLatest }: { around: number; isFromLatest?: boolean }) {
  const thread = useStore(useThread().live.store);
  const earlier = usePages('before', around + 1);
  const later = usePages('after', isFromLatest ? undefined : around);
  const isBlocked = useIsBlocked();
  const [{ edge: first = 0 }, { edge: last = Number.POSITIVE_INFINITY }] = [earlier, later];
  // Someone who has unfolded a blocked person's message can still open its photos.
  const isShown = ({ seq, sender, photo }: Message) =>
    photo && seq >= first && seq <= last && (!isBlocked(sender) || (seq === around && !isFromLatest));
  const { bySeq } = withPage(thread, [...earlier.messages, ...later.messages]);
  return { messages: [...bySeq.values()].filter(isShown).sort((a, b) => a.seq - b.seq), earlier, later };
}
