import { useQuery } from '@tanstack/react-query';
import { t } from 'i18next';
import { useEffect, useState } from 'react';
import type { Conversation } from '#contract/chat/conversations.ts';
import { conversationsQuery } from '#web/features/groups/queries.ts';
import { cache } from '#web/lib/api/cache.ts';
import { newClientId } from '#web/lib/api/client.ts';
import { snapshotOnItsWay } from '#web/lib/api/snapshot.ts';
import { useOnReconnect } from '#web/lib/socket/on-reconnect.ts';
import { toast } from '#web/lib/toast.ts';
import { setSearchParams, useSearchParam } from '#web/lib/use-search-param.ts';
import type { LiveThread } from '../sync/live-thread.ts';

/** Where the list of messages opens. Each jump has its own `id`, and makes a new list. */
export interface Position {
  id: string;
  seq: number;
  reason: 'latest' | 'unread' | 'message';
}

type Jump = Omit<Position, 'seq'> & { seq?: number };

const jump = (reason: Jump['reason'], seq?: number): Jump => ({ id: newClientId(), reason, seq });

/** Prefers the entry in the list of conversations, which is kept current, to a cached conversation that may be old. */
export function findUnread(conversation: Conversation) {
  const listed = cache.getQueryData(conversationsQuery.queryKey)?.find(({ id }) => id === conversation.id);
  const { readSeq, joinedAfter, unreadCount } = listed && listed.rev >= conversation.rev ? listed : conversation;
  return unreadCount > 0 ? { seq: Math.max(readSeq, joinedAfter) + 1, count: unreadCount } : undefined;
}

export type Unread = ReturnType<typeof findUnread>;

async function locate(live: LiveThread, { id, reason, seq }: Jump): Promise<Position> {
  if (reason !== 'message' || !seq) return { id, reason, seq: await live.reach(seq) };
  return (await live.find(seq)) ? { id, reason, seq } : { id, reason: 'latest', seq: await live.reach() };
}

/** Opens at the message that the address names, else at the first unread one, else at the end. */
export function usePosition(conversation: Conversation, live: LiveThread) {
  const [unread, setUnread] = useState(() => findUnread(conversation));
  const [wanted, setWanted] = useState(() => jump(unread ? 'unread' : 'latest', unread?.seq));
  const at = Number(useSearchParam('at')[0]);
  const isAsked = Number.isInteger(at) && at > 0;
  useEffect(() => {
    if (!isAsked) return;
    setWanted(jump('message', at));
    setSearchParams({ at: undefined });
  }, [at, isAsked]);
  // A chat that opens on a copy, as from a push, learns only from the snapshot what is unread.
  const [opening] = useState(() => ({ conversation, unread, snapshot: isAsked ? undefined : snapshotOnItsWay() }));
  useEffect(() => {
    void opening.snapshot?.then(() => {
      const fresh = findUnread(opening.conversation);
      setUnread(fresh);
      if (fresh?.seq !== opening.unread?.seq) setWanted(jump(fresh ? 'unread' : 'latest', fresh?.seq));
    });
  }, [opening]);
  const query = useQuery({
    queryKey: ['position', wanted.id],
    queryFn: () => locate(live, wanted),
    enabled: (query) => !isAsked && query.state.data === undefined,
    gcTime: 0,
  });
  // The list stays where it is while a jump loads, and if the jump fails.
  const [position, setPosition] = useState(query.data);
  if (query.data && query.data !== position) setPosition(query.data);
  const hasJumpFailed = query.isError && position !== undefined;
  useEffect(() => {
    if (!hasJumpFailed) return;
    toast({ variant: 'destructive', title: t('thread.jump_failed'), description: t('errors.network_hint') });
    setWanted(position);
  }, [hasJumpFailed, position]);
  useOnReconnect(() => position ?? (query.failureCount > 0 && query.refetch()));
  return {
    position,
    /** Nothing could be loaded, and this device has no copy. */
    isUnloaded: !position && query.failureCount > 0,
    unread,
    forgetUnread: () => setUnread(undefined),
    jumpTo: (seq?: number) => setWanted(jump(seq ? 'message' : 'latest', seq)),
    jumpToUnread() {
      const fresh = findUnread(conversation);
      setUnread(fresh);
      setWanted(jump(fresh ? 'unread' : 'latest', fresh?.seq));
    },
  };
}
