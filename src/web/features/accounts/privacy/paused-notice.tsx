import { useTranslation } from 'react-i18next';
import { ButtonLink } from '#web/ui/button.tsx';
import { NoticeLine } from '#web/ui/notice-line.tsx';
import { useAccount } from '../account.tsx';

/** Reminds a person that their sharing is paused. Friends are not told of a pause, so nobody else will. */
export function PausedNotice() {
  const { t } = useTranslation();
  if (!useAccount().settings.isPaused) return null;
  return (
    <NoticeLine
      action={
        <ButtonLink variant="quiet" href="/privacy">
          {t('sharing.review_pause')}
        </ButtonLink>
      }
    >
      {t('sharing.paused')}
    </NoticeLine>
  );
}
