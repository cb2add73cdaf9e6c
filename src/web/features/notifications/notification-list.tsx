import { useQuery } from '@tanstack/react-query';
import { Bell, CheckCheck } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { patch } from '#web/lib/api/cache.ts';
import { send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { Button } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { Section } from '#web/ui/section.tsx';
import { NotificationRow } from './notification-row.tsx';
import { notificationsQuery } from './queries.ts';

export function NotificationList() {
  const { t } = useTranslation();
  const query = useQuery(notificationsQuery);
  // It takes an unread notification's id, or none for all of them.
  const { mutate: markRead } = useAction({
    run: (id: string | undefined) => send('POST /api/notifications/read', { body: { id } }),
    subject: (id) => (id ? ['notifications', id] : ['notifications']),
    preview: (id) => [
      patch(notificationsQuery, ({ notifications, unreadCount }) => ({
        notifications: notifications.map((each) => (!id || each.id === id ? { ...each, isRead: true } : each)),
        unreadCount: id ? unreadCount - 1 : 0,
      })),
    ],
  });
  const markAll = Boolean(query.data?.unreadCount) && (
    <Button icon={CheckCheck} onClick={() => markRead(undefined)}>
      {t('news.mark_all')}
    </Button>
  );
  return (
    <Section title={t('news.latest')} action={markAll}>
      <Loaded query={query}>
        {({ notifications }) =>
          notifications.length === 0 ? (
            <EmptyState icon={Bell} title={t('news.empty')} hint={t('news.empty_hint')} />
          ) : (
            <ul className="-mx-2.5 -mb-2.5 flex flex-col gap-1">
              {notifications.map((each) => (
                <NotificationRow key={each.id} notification={each} onOpen={() => each.isRead || markRead(each.id)} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </Section>
  );
}
