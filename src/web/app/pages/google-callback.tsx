import { useTranslation } from 'react-i18next';
import { GoogleCallback } from '#web/features/calendars/google-callback.tsx';
import { Card } from '#web/ui/card.tsx';
import { Page } from '#web/ui/page.tsx';

export default function GoogleCallbackPage() {
  const { t } = useTranslation();
  return (
    <Page title={t('source_kinds.google')}>
      <Card>
        <GoogleCallback />
      </Card>
    </Page>
  );
}
