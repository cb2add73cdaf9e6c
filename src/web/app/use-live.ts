import { useEffect } from 'react';
import { keepSignedIn } from '#web/features/accounts/keep-signed-in.ts';
import { followChat } from '#web/features/chat/sync/follow-chat.ts';
import { followFriends } from '#web/features/friends/follow-friends.ts';
import { keepSubscribed } from '#web/features/notifications/push/push-state.ts';
import { sendPlaceVotes } from '#web/features/plans/place/waiting-votes.ts';
import { followPresence } from '#web/features/presence/follow-presence.ts';
import { scheduler } from '#web/lib/api/cache.ts';
import { stayConnected } from '#web/lib/socket/socket.ts';
import { followUnread } from './follow-unread.ts';

function goLive(userId: string, signal: AbortSignal): void {
  stayConnected(userId, signal);
  document.addEventListener('visibilitychange', scheduler.catchUp, { signal });
  followFriends(signal);
  followPresence(signal);
  followChat(userId, signal);
  sendPlaceVotes(userId, signal);
  followUnread(signal);
  keepSignedIn(signal);
  keepSubscribed(signal);
}

/** Keeps every page up to date while this person is signed in. */
export function useLive(userId: string): void {
  useEffect(() => {
    const session = new AbortController();
    goLive(userId, session.signal);
    return () => session.abort();
  }, [userId]);
}
