import { Sparkles } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { hasUpdate, reloadIntoLatest } from '#web/lib/device/service-worker.ts';
import { useStore } from '#web/lib/store.ts';
import { Button } from '#web/ui/button.tsx';
import { Notice } from '#web/ui/notice.tsx';

/** An update waits for a tap, because a reload would lose a form that is half filled. */
export function UpdateNotice() {
  const { t } = useTranslation();
  if (!useStore(hasUpdate)) return null;
  return (
    <Notice icon={Sparkles} action={<Button onClick={reloadIntoLatest}>{t('app.update')}</Button>}>
      {t('app.update_ready')}
    </Notice>
  );
}
