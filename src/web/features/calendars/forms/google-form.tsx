import { ShieldCheck } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Button } from '#web/ui/button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import type { SourceFormProps } from './use-connect.ts';
import { useGoogleConsent } from './use-google-consent.ts';

export function GoogleForm(props: SourceFormProps) {
  const { t } = useTranslation();
  const { start, isStarting, isWaiting } = useGoogleConsent(props);
  return (
    <>
      <Notice icon={ShieldCheck}>{t('google.promise')}</Notice>
      <p role="status" className="text-sm text-subtle">
        {t(isWaiting ? 'google.waiting' : 'google.tick')}
      </p>
      <Button variant="primary" isBusy={isStarting} onClick={start}>
        {t('google.start')}
      </Button>
    </>
  );
}
