import { QueryObserver } from '@tanstack/react-query';
import { useEffect } from 'react';
import { keepSignedIn } from '#web/features/accounts/keep-signed-in.ts';
import { followChat } from '#web/features/chat/sync/follow-chat.ts';
import { asksForAttention } from '#web/features/chat/unread.ts';
import { followFriends } from '#web/features/friends/follow-friends.ts';
import { conversationsQuery } from '#web/features/groups/queries.ts';
import { keepSubscribed } from '#web/features/notifications/push/push-state.ts';
import { notificationsQuery } from '#web/features/notifications/queries.ts';
import { followPresence } from '#web/features/presence/follow-presence.ts';
import { cache, scheduler } from '#web/lib/api/cache.ts';
import { setBadge } from '#web/lib/device/badge.ts';
import { stayConnected } from '#web/lib/socket/socket.ts';

/** Keeps the number on the app's icon equal to the unread notifications and conversations. */
function followBadge(signal: AbortSignal): void {
  const news = new QueryObserver(cache, notificationsQuery);
  const chats = new QueryObserver(cache, conversationsQuery);
  function update() {
    const unreadNews = news.getCurrentResult().data?.unreadCount;
    const unreadChats = chats.getCurrentResult().data?.filter(asksForAttention).length;
    if (unreadNews !== undefined && unreadChats !== undefined) void setBadge(unreadNews + unreadChats);
  }
  for (const stop of [news.subscribe(update), chats.subscribe(update)]) signal.addEventListener('abort', stop);
  update();
}

function goLive(userId: string, signal: AbortSignal): void {
  stayConnected(userId, signal);
  document.addEventListener('visibilitychange', scheduler.catchUp, { signal });
  followFriends(signal);
  followPresence(signal);
  followChat(userId, signal);
  followBadge(signal);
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
