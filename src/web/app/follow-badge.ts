import { QueryObserver } from '@tanstack/react-query';
import { asksForAttention, conversationsQuery } from '#web/features/chat/queries.ts';
import { notificationsQuery } from '#web/features/notifications/queries.ts';
import { cache } from '#web/lib/api/cache.ts';
import { setBadge } from '#web/lib/device/badge.ts';

/** Keeps the number on the app's icon equal to the unread notifications and conversations. */
export function followBadge(signal: AbortSignal): void {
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
