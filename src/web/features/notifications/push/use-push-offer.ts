import { useState } from 'react';
import { activeWorker } from '#web/lib/device/service-worker.ts';
import { storage } from '#web/lib/storage.ts';
import { useStore } from '#web/lib/store.ts';
import { pushObstacle, pushState, turnPushOn } from './push-state.ts';

/** Pushes are offered once in this browser, and again if they stop. Otherwise they are offered only in the preferences. */
export function usePushOffer() {
  const worker = useStore(activeWorker);
  const state = useStore(pushState);
  const [isPutOff, setPutOff] = useState(false);
  if (!worker || isPutOff || pushObstacle()) return undefined;
  const answer = storage.get('push');
  const isFirstOffer = state === 'off' && !answer && Notification.permission === 'default';
  const hasStopped = state === 'stopped' && answer !== 'later';
  if (!isFirstOffer && !hasStopped) return undefined;
  const putOff = () => {
    storage.set('push', 'later');
    setPutOff(true);
  };
  return { hasStopped, accept: () => turnPushOn(worker), putOff };
}
