import { BellOff } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { activeWorker } from '#web/lib/device/service-worker.ts';
import { useStore } from '#web/lib/store.ts';
import { Notice } from '#web/ui/notice.tsx';
import { Switch } from '#web/ui/switch.tsx';
import { pushObstacle, pushState, turnPushOff, turnPushOn } from './push-state.ts';

export function PushSwitch() {
  const { t } = useTranslation();
  const worker = useStore(activeWorker);
  const state = useStore(pushState);
  const obstacle = pushObstacle();
  if (obstacle || !worker) return <Notice icon={BellOff}>{t(`push.${obstacle ?? 'not_ready'}`)}</Notice>;
  return (
    <Switch
      label={t('push.label')}
      hint={t(state === 'failed' ? 'push.failed' : 'push.hint')}
      checked={state === 'on'}
      onChange={(isOn) => (isOn ? turnPushOn(worker) : turnPushOff(worker))}
    />
  );
}
