import { useTranslation } from 'react-i18next';
import { HoldingsSection } from '#web/features/accounts/privacy/holdings-section.tsx';
import { BackLink } from '#web/ui/icon-button.tsx';
import { Page } from '#web/ui/page.tsx';

export default function PrivacyDataPage() {
  const { t } = useTranslation();
  return (
    <Page title={t('my_privacy.holdings')} leading={<BackLink label={t('common.back')} href="/privacy" />}>
      <HoldingsSection />
    </Page>
  );
}
