import { EyeOff } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '#web/ui/button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { useAccount } from '../account.tsx';

/** Reminds a person that their sharing is paused. Friends are not told of a pause, so nobody else will. */
export function PausedNotice() {
  const { t } = useTranslation();
  if (!useAccount().settings.isPaused) return null;
  return (
    <Notice tone="warning" icon={EyeOff} action={<ButtonLink href="/privacy">{t('sharing.review_pause')}</ButtonLink>}>
      {t('sharing.paused')}
    </Notice>
  );
}
