import { BellRing } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { activeWorker } from '#web/lib/device/service-worker.ts';
import { storage } from '#web/lib/storage.ts';
import { useStore } from '#web/lib/store.ts';
import { Button } from '#web/ui/button.tsx';
import { Card } from '#web/ui/card.tsx';
import { pushObstacle, pushState, turnPushOn } from './push-state.ts';

/** Offers pushes once in this browser, and again if they stop. Otherwise they are offered only in the preferences. */
export function PushCard() {
  const { t } = useTranslation();
  const worker = useStore(activeWorker);
  const state = useStore(pushState);
  const [isPutOff, setPutOff] = useState(false);
  if (!worker || isPutOff || pushObstacle()) return null;
  const answer = storage.get('push');
  const isFirstOffer = state === 'off' && !answer && Notification.permission === 'default';
  const hasStopped = state === 'stopped' && answer !== 'later';
  if (!isFirstOffer && !hasStopped) return null;
  const putOff = () => {
    storage.set('push', 'later');
    setPutOff(true);
  };
  return (
    <Card title={t(hasStopped ? 'push.stopped' : 'push.ask')} hint={t('push.ask_hint')}>
      <div className="flex flex-wrap gap-2 max-sm:*:grow">
        <Button variant="primary" icon={BellRing} onClick={() => turnPushOn(worker)}>
          {t('push.accept')}
        </Button>
        <Button variant="quiet" onClick={putOff}>
          {t('push.later')}
        </Button>
      </div>
    </Card>
  );
}
