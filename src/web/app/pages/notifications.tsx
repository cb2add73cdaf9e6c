import { useQuery } from '@tanstack/react-query';
import { CheckCheck, SlidersHorizontal } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { UnreadSection } from '#web/features/chat/list/unread-section.tsx';
import { useUnreadConversations } from '#web/features/chat/unread.ts';
import { NotificationList } from '#web/features/notifications/notification-list.tsx';
import { PushCard } from '#web/features/notifications/push/push-card.tsx';
import { notificationsQuery, preferencesQuery } from '#web/features/notifications/queries.ts';
import { QuietNowNotice } from '#web/features/notifications/quiet-times.tsx';
import { useMarkRead } from '#web/features/notifications/use-mark-read.ts';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { Page, Stack } from '#web/ui/page.tsx';

function Actions() {
  const { t } = useTranslation();
  const hasUnread = Boolean(useQuery(notificationsQuery).data?.unreadCount);
  const markRead = useMarkRead();
  return (
    <div className="flex flex-wrap gap-2 lg:flex-row-reverse">
      <ButtonLink href="/notifications/preferences" icon={SlidersHorizontal}>
        {t('news.to_preferences')}
      </ButtonLink>
      {hasUnread && (
        <Button icon={CheckCheck} onClick={() => markRead(undefined)}>
          {t('news.mark_all')}
        </Button>
      )}
    </div>
  );
}

export default function NotificationsPage() {
  const { t } = useTranslation();
  const wantsMessages = useQuery(preferencesQuery).data?.messages;
  const unread = useUnreadConversations();
  return (
    <Page title={t('nav.notifications')} action={<Actions />}>
      {/* Unread chats come first on a phone, and stand to the right on a wide screen. */}
      <div className="flex flex-col gap-6 xl:flex-row-reverse xl:gap-12 xl:*:first:w-92 xl:*:last:flex-1">
        <Stack>
          <QuietNowNotice />
          <PushCard />
          {wantsMessages && unread.length > 0 && <UnreadSection conversations={unread} />}
        </Stack>
        <NotificationList />
      </div>
    </Page>
  );
}
