import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { UnreadSection } from '#web/features/chat/list/unread-section.tsx';
import { useUnreadConversations } from '#web/features/chat/unread.ts';
import { NotificationList } from '#web/features/notifications/notification-list.tsx';
import { PreferencesSection } from '#web/features/notifications/preferences-section.tsx';
import { PushCard } from '#web/features/notifications/push/push-card.tsx';
import { preferencesQuery } from '#web/features/notifications/queries.ts';
import { QuietNowNotice } from '#web/features/notifications/quiet-times.tsx';
import { Columns, Page } from '#web/ui/page.tsx';

export default function NotificationsPage() {
  const { t } = useTranslation();
  const wantsMessages = useQuery(preferencesQuery).data?.messages;
  const unread = useUnreadConversations();
  return (
    <Page title={t('nav.notifications')}>
      <Columns aside={<PreferencesSection />}>
        <QuietNowNotice />
        <PushCard />
        {wantsMessages && unread.length > 0 && <UnreadSection conversations={unread} />}
        <NotificationList />
      </Columns>
    </Page>
  );
}
