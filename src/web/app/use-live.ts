import { useEffect } from 'react';
import { AVAILABILITY_READS } from '#web/features/availability/queries.ts';
import { followChat } from '#web/features/chat/sync/follow-chat.ts';
import { followFriends } from '#web/features/friends/follow-friends.ts';
import { keepSubscribed } from '#web/features/notifications/push/push-state.ts';
import { followPresence } from '#web/features/presence/follow-presence.ts';
import { refreshSoon } from '#web/lib/api/refresh-soon.ts';
import { replaceCopiesWhenConnected } from '#web/lib/api/replace-copies.ts';
import { onFrames } from '#web/lib/socket/frames.ts';
import { stayConnected } from '#web/lib/socket/socket.ts';
import { followBadge } from './follow-badge.ts';

function goLive(userId: string, signal: AbortSignal): void {
  stayConnected(userId, signal);
  onFrames(
    { refresh: ({ paths }) => refreshSoon(paths), availability_update: () => refreshSoon(AVAILABILITY_READS) },
    signal,
  );
  followFriends(signal);
  followPresence(signal);
  followChat(userId, signal);
  followBadge(signal);
  keepSubscribed(signal);
  replaceCopiesWhenConnected(signal);
}

/** Keeps every page up to date while this person is signed in. */
export function useLive(userId: string): void {
  useEffect(() => {
    const session = new AbortController();
    goLive(userId, session.signal);
    return () => session.abort();
  }, [userId]);
}
