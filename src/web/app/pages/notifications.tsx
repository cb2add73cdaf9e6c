import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { UnreadCard } from '../../features/chat/list/unread-card.tsx';
import { useUnreadConversations } from '../../features/chat/queries.ts';
import { NotificationList } from '../../features/notifications/notification-list.tsx';
import { PreferencesCard } from '../../features/notifications/preferences-card.tsx';
import { PushCard } from '../../features/notifications/push/push-card.tsx';
import { preferencesQuery } from '../../features/notifications/queries.ts';
import { QuietNowNotice } from '../../features/notifications/quiet-times.tsx';
import { Columns, Page } from '../../ui/page.tsx';

export default function NotificationsPage() {
  const { t } = useTranslation();
  const wantsMessages = useQuery(preferencesQuery).data?.messages;
  const unread = useUnreadConversations();
  return (
    <Page title={t('nav.notifications')}>
      <Columns aside={<PreferencesCard />}>
        <QuietNowNotice />
        <PushCard />
        {wantsMessages && unread.length > 0 && <UnreadCard conversations={unread} />}
        <NotificationList />
      </Columns>
    </Page>
  );
}
