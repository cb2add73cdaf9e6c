import { useEffect } from 'react';
import { followChat } from '#web/features/chat/sync/follow-chat.ts';
import { followFriends } from '#web/features/friends/follow-friends.ts';
import { keepSubscribed } from '#web/features/notifications/push/push-state.ts';
import { followPresence } from '#web/features/presence/follow-presence.ts';
import { scheduler } from '#web/lib/api/cache.ts';
import { replaceCopiesWhenConnected } from '#web/lib/api/replace-copies.ts';
import { stayConnected } from '#web/lib/socket/socket.ts';
import { followBadge } from './follow-badge.ts';

function goLive(userId: string, signal: AbortSignal): void {
  stayConnected(userId, signal);
  document.addEventListener('visibilitychange', scheduler.catchUp, { signal });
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
