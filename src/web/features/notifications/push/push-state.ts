import { t } from 'i18next';
import { STAY_CONNECTED_LIFETIME } from '#contract/limits.ts';
import { DAY } from '#core/time/instant.ts';
import { mayPass, messageOf } from '#web/lib/api/error.ts';
import { isInstalled, platform } from '#web/lib/device/platform.ts';
import { activeWorker } from '#web/lib/device/service-worker.ts';
import { onFrames } from '#web/lib/socket/frames.ts';
import { connection } from '#web/lib/socket/state.ts';
import { storage } from '#web/lib/storage.ts';
import { createStore } from '#web/lib/store.ts';
import { toast } from '#web/lib/toast.ts';

/**
 * It is `on` only once the server has confirmed the subscription, and `pending` until then. `failed` follows a tap that
 * did not work. `stopped` means that pushes were wanted here, and can't go on without a tap.
 */
type PushState = 'off' | 'pending' | 'on' | 'failed' | 'stopped';

export const pushState = createStore<PushState>('off');

/** Why this browser can't have pushes, if it can't. Check this first, because `Notification` may not exist. */
export function pushObstacle(): 'insecure' | 'ios_tab' | 'unsupported' | 'blocked' | undefined {
  if (import.meta.env.SSR) return undefined;
  if (!isSecureContext) return 'insecure';
  if ('Notification' in window && 'PushManager' in window) {
    return Notification.permission === 'denied' ? 'blocked' : undefined;
  }
  return platform() === 'ios' && !isInstalled() ? 'ios_tab' : 'unsupported';
}

const isAllowed = () => !pushObstacle() && Notification.permission === 'granted' && storage.get('push') !== 'declined';

const loadSteps = () => import('./subscription.ts');

/** Must be called straight from a tap: Safari refuses, without asking, after any wait. */
export async function turnPushOn({ pushManager }: ServiceWorkerRegistration): Promise<void> {
  storage.set('push', 'later');
  pushState.set('pending');
  const isGranted = (await Notification.requestPermission()) === 'granted';
  const isOn =
    isGranted &&
    (await loadSteps()
      .then(({ subscribe }) => subscribe(pushManager))
      .catch(() => false));
  if (storage.get('push') === 'declined') return;
  if (isOn) storage.set('push', 'wanted');
  pushState.set(isOn ? 'on' : 'failed');
  const description = t('push.on_hint', { days: STAY_CONNECTED_LIFETIME / DAY });
  toast(isOn ? { title: t('push.on'), description } : { variant: 'destructive', title: t('push.failed') });
}

export async function turnPushOff({ pushManager }: ServiceWorkerRegistration): Promise<void> {
  storage.set('push', 'declined');
  pushState.set('off');
  try {
    await (await loadSteps()).unsubscribe(pushManager);
  } catch (error) {
    storage.set('push', 'wanted');
    pushState.set('pending');
    toast({ variant: 'destructive', title: t('errors.generic'), description: messageOf(error) });
  }
}

/**
 * Checks the subscription with the server, and replaces it if it is dead. This happens at each connection, because iOS
 * never reports a change, and whenever the server tells of a change to my devices.
 */
export function keepSubscribed(signal: AbortSignal): void {
  const isWanted = () => isAllowed() && !signal.aborted;

  async function check() {
    if (!isAllowed()) return pushState.set(storage.get('push') === 'wanted' ? 'stopped' : 'off');
    if (pushState.get() === 'off') pushState.set('pending');
    const worker = activeWorker.get();
    if (!worker || connection.get().status !== 'connected') return;
    const state = await loadSteps()
      .then(async ({ renew }) => ((await renew(worker.pushManager, isWanted)) ? 'on' : 'stopped'))
      .catch((error: unknown) => (mayPass(error) ? 'pending' : 'stopped'));
    if (!isWanted()) return;
    if (state === 'on') storage.set('push', 'wanted');
    pushState.set(state);
  }

  void check();
  for (const store of [activeWorker, connection]) signal.addEventListener('abort', store.subscribe(check));
  onFrames(
    {
      refresh: (_, topics) => topics.some(({ kind }) => kind === 'devices') && check(),
      heartbeat: () => pushState.get() === 'pending' && isAllowed() && check(),
    },
    signal,
  );
  // Meanwhile, another tab or the browser's settings may have switched pushes on or off.
  const follow = () => isAllowed() !== (pushState.get() === 'on') && check();
  document.addEventListener('visibilitychange', follow, { signal });
  signal.addEventListener('abort', () => pushState.set('off'));
}
