import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import type { Conversation } from '#contract/chat/conversations.ts';
import { READ_WITH_THE_CHAT } from '#contract/notifications/kinds.ts';
import { pathOf } from '#web/features/groups/queries.ts';
import { notificationsQuery } from '#web/features/notifications/queries.ts';
import { usePageVisible } from '#web/lib/visibility.ts';
import { acknowledge } from './receipts.ts';

/** A receipt marks "Ana added you" as read. A chat with nothing new to read would send none, so this repeats the last one. */
export function useReadNews(conversation: Conversation): void {
  const { id, readSeq } = conversation;
  const isVisible = usePageVisible();
  const hasNews = useQuery(notificationsQuery).data?.notifications.some(
    ({ kind, path, isRead }) => !isRead && path === pathOf(conversation) && READ_WITH_THE_CHAT.includes(kind),
  );
  useEffect(() => {
    if (hasNews && isVisible) acknowledge(id, 'read', readSeq);
  }, [hasNews, isVisible, id, readSeq]);
}
