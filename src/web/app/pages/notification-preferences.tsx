import { useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import { Preferences } from '#web/features/notifications/preferences.tsx';
import { BackLink } from '#web/ui/icon-button.tsx';
import { Page } from '#web/ui/page.tsx';

/** It has one address under the profile and one under the notifications, so that its arrow leads back to either. */
export default function NotificationPreferencesPage() {
  const { t } = useTranslation();
  const parent = useLocation()[0].startsWith('/profile') ? '/profile' : '/notifications';
  return (
    <Page title={t('news.preferences')} leading={<BackLink label={t('common.back')} href={parent} />}>
      <Preferences />
    </Page>
  );
}
