import { onlineManager } from '@tanstack/react-query';
import { WifiOff } from 'lucide-react';
import { useSyncExternalStore } from 'react';
import { useTranslation } from 'react-i18next';
import { connection } from '#web/lib/socket/state.ts';
import { useStore } from '#web/lib/store.ts';
import { Button } from '#web/ui/button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { LastSeenNotice } from './last-seen-notice.tsx';
import { UpdateNotice } from './update-notice.tsx';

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
