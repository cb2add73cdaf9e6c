import { patch } from '#web/lib/api/cache.ts';
import { send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { notificationsQuery } from './queries.ts';

/** The action takes an unread notification's id, or none for all of them. */
export function useMarkRead() {
  return useAction({
    run: (id: string | undefined) => send('POST /api/notifications/read', { body: { id } }),
    subject: (id) => (id ? ['notifications', id] : ['notifications']),
    preview: (id) => [
      patch(notificationsQuery, ({ notifications, unreadCount }) => ({
        notifications: notifications.map((each) => (!id || each.id === id ? { ...each, isRead: true } : each)),
        unreadCount: id ? unreadCount - 1 : 0,
      })),
    ],
  }).mutate;
}
