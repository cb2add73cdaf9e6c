import { onlineManager } from '@tanstack/react-query';
import { History, WifiOff } from 'lucide-react';
import { useSyncExternalStore } from 'react';
import { useTranslation } from 'react-i18next';
import { dateAt } from '#core/time/zone.ts';
import { copiesInUse } from '#web/lib/api/last-seen.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { connection } from '#web/lib/socket/state.ts';
import { useStore } from '#web/lib/store.ts';
import { Button } from '#web/ui/button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { UpdateNotice } from './update-notice.tsx';

/** Says when the oldest offline copy was saved, so that nothing on screen is older than the notice claims. */
function LastSeenNotice() {
  const { t } = useTranslation();
  const { date, time, zone } = useFormats();
  const copies = useStore(copiesInUse);
  if (copies.size === 0) return null;
  const seenAt = Math.min(...copies.values());
  return (
    <Notice tone="warning" icon={History}>
      {t('app.last_seen', { date: date(dateAt(zone, seenAt), 'full'), time: time(seenAt) })}
    </Notice>
  );
}

export function ConnectionNotice({ className }: { className: string }) {
  const { t } = useTranslation();
  const isOnline = useSyncExternalStore(onlineManager.subscribe, () => onlineManager.isOnline());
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
