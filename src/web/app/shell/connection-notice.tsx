import { onlineManager } from '@tanstack/react-query';
import { History, WifiOff } from 'lucide-react';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { useTranslation } from 'react-i18next';
import { SECOND } from '#core/time/instant.ts';
import { dateAt } from '#core/time/zone.ts';
import { oldestCopyShown } from '#web/lib/api/copies-in-use.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { connection } from '#web/lib/socket/state.ts';
import { useStore } from '#web/lib/store.ts';
import { Button } from '#web/ui/button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { UpdateNotice } from './update-notice.tsx';

/** Nearly every visit begins on copies. They are worth a notice only if their replies are slow to come. */
const USUAL_WAIT = 3 * SECOND;

const isOnlineNow = () => onlineManager.isOnline();

/** Says when the oldest copy was saved, so that nothing on screen is older than the notice claims. */
function LastSeenNotice() {
  const { t } = useTranslation();
  const { date, time, zone } = useFormats();
  const seenAt = useStore(oldestCopyShown);
  const [hasWaited, setHasWaited] = useState(false);
  const isShowingCopies = seenAt !== undefined;
  useEffect(() => {
    if (!isShowingCopies) return setHasWaited(false);
    const timer = setTimeout(() => setHasWaited(true), navigator.onLine ? USUAL_WAIT : 0);
    return () => clearTimeout(timer);
  }, [isShowingCopies]);
  if (!isShowingCopies || !hasWaited) return null;
  return (
    <Notice tone="warning" icon={History}>
      {t('app.last_seen', { date: date(dateAt(zone, seenAt), 'full'), time: time(seenAt) })}
    </Notice>
  );
}

export function ConnectionNotice({ className }: { className: string }) {
  const { t } = useTranslation();
  const isOnline = useSyncExternalStore(onlineManager.subscribe, isOnlineNow, isOnlineNow);
  const state = useStore(connection);
  const retry = state.status === 'disconnected' ? state.retry : undefined;
  return (
    <div aria-live="polite" className={`flex flex-col gap-2 ${className}`}>
      {(!isOnline || retry) && (
        <Notice tone="warning" icon={WifiOff} action={retry && <Button onClick={retry}>{t('live.reconnect')}</Button>}>
          {t(isOnline ? 'live.disconnected' : 'errors.offline')}
        </Notice>
      )}
      <LastSeenNotice />
      <UpdateNotice />
    </div>
  );
}
