import { useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { NOT_SHOWN_BY_ITS_PAGE } from '#contract/notifications/kinds.ts';
import { send } from '#web/lib/api/client.ts';
import { usePageVisible } from '#web/lib/visibility.ts';
import { notificationsQuery } from './queries.ts';

/**
 * Marks as read the notifications that lead to `path`, which is now on screen. Those that arrive later stay unread until
 * the page is next looked at, because one that was left open on a desk must not stop the push to a phone.
 */
export function useReadOnOpening(path: string | undefined): void {
  const isVisible = usePageVisible();
  const [openedAt, setOpenedAt] = useState(0);
  useEffect(() => setOpenedAt(path && isVisible ? Date.now() : 0), [path, isVisible]);
  const seenId = useQuery(notificationsQuery)
    .data?.notifications.filter(({ isRead, kind }) => !isRead && !NOT_SHOWN_BY_ITS_PAGE.includes(kind))
    .find((one) => one.path === path && Date.parse(one.createdAt) <= openedAt)?.id;
  useEffect(() => {
    // The reply refreshes the list, which gives the next one. After a failure, the news simply stays unread.
    if (seenId) send('POST /api/notifications/read', { body: { id: seenId } }).catch(() => undefined);
  }, [seenId]);
}
