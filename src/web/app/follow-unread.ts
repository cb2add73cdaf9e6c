import { QueryObserver } from '@tanstack/react-query';
import { asksForAttention } from '#web/features/chat/unread.ts';
import { conversationsQuery } from '#web/features/groups/queries.ts';
import { notificationsQuery } from '#web/features/notifications/queries.ts';
import { cache } from '#web/lib/api/cache.ts';
import { setBadge } from '#web/lib/device/badge.ts';
import { activeWorker } from '#web/lib/device/service-worker.ts';
import { closeSettled } from '#web/lib/device/settled-notifications.ts';

const isCurrent = ({ queryKey }: { queryKey: readonly unknown[] }) => {
  const state = cache.getQueryState(queryKey);
  return state?.status === 'success' && state.fetchStatus === 'idle' && !state.isInvalidated;
};

/** Keeps the number on the app's icon, and the system's notifications, in line with what is unread. */
export function followUnread(signal: AbortSignal): void {
  const news = new QueryObserver(cache, { ...notificationsQuery, notifyOnChangeProps: ['data', 'dataUpdatedAt'] });
  const chats = new QueryObserver(cache, { ...conversationsQuery, notifyOnChangeProps: ['data', 'dataUpdatedAt'] });

  async function update() {
    const [told, conversations] = [news.getCurrentResult().data, chats.getCurrentResult().data];
    if (!told || !conversations) return;
    void setBadge(told.unreadCount + conversations.filter(asksForAttention).length);
    // A copy may be older than a push, and would close it unread.
    if (!isCurrent(notificationsQuery) || !isCurrent(conversationsQuery)) return;
    const shown = await activeWorker
      .get()
      ?.getNotifications?.()
      .catch(() => []);
    closeSettled(shown ?? [], { conversations, notifications: told.notifications });
  }

  for (const source of [news, chats, activeWorker])
    signal.addEventListener(
      'abort',
      source.subscribe(() => void update()),
    );
  void update();
}
