import { t } from 'i18next';
import { useEffect, useEffectEvent, useState } from 'react';
import type { Source } from '#contract/calendars/calendars.ts';
import type { ConsentProvider } from '#contract/calendars/consent.ts';
import { SECOND } from '#core/time/instant.ts';
import { scheduler } from '#web/lib/api/cache.ts';
import { send } from '#web/lib/api/client.ts';
import { messageOf } from '#web/lib/api/error.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { isInstalled } from '#web/lib/device/platform.ts';
import { storage } from '#web/lib/storage.ts';
import { toast } from '#web/lib/toast.ts';
import { announceConnected, type SourceFormProps } from './use-connect.ts';

const POPUP_SIZE = 'width=500,height=600';
const POLL_INTERVAL = SECOND;

interface ConsentOptions extends SourceFormProps {
  /** Asks for write access too, and turns writing back on. That is no new connection, so none is announced. */
  isForWriting?: boolean;
}

interface Attempt extends Pick<ConsentOptions, 'isForWriting'> {
  provider: ConsentProvider;
  /** Null if no popup was opened, in which case the whole window goes to the provider. */
  popup: Window | null;
  before: Source[];
}

const fail = (description: string) => toast({ variant: 'destructive', title: t('common.error'), description });

/**
 * Finds the source that this attempt connected. A recent sync is no proof, because the server also syncs by
 * itself. So a source that already worked counts only if the callback page stored its id.
 */
async function findConnected({ provider, before }: Attempt): Promise<Source | undefined> {
  const isNews = (id: string) =>
    id === storage.get(`${provider}Source`) || !before.some((source) => source.id === id && source.state === 'ok');
  const sources = await send('GET /api/calendar/sources');
  return sources.find(({ id, kind, state }) => kind === provider && state === 'ok' && isNews(id));
}

async function announceIfConnected(attempt: Attempt): Promise<void> {
  if (attempt.isForWriting) return;
  const source = await findConnected(attempt).catch(() => undefined);
  if (source) announceConnected(source);
}

/** The popup closes on success and on cancelling alike, so we ask the server how the attempt ended. */
function useOutcome(attempt: Attempt | undefined, onEnd: (source?: Source, error?: unknown) => void) {
  const end = useEffectEvent(onEnd);
  useEffect(() => {
    if (!attempt) return;
    const watch = new AbortController();
    const check = async (isLast: boolean) => {
      try {
        const source = await findConnected(attempt);
        if (watch.signal.aborted || !(source || isLast)) return;
        watch.abort();
        end(source);
      } catch (error) {
        if (isLast && !watch.signal.aborted) end(undefined, error);
      }
    };
    const timer = setInterval(() => {
      if (!attempt.popup?.closed) return;
      clearInterval(timer);
      void check(true);
    }, POLL_INTERVAL);
    document.addEventListener('visibilitychange', () => document.hidden || check(false), { signal: watch.signal });
    return () => {
      clearInterval(timer);
      // A frame may report the connection first and so unmount this form. The success must still be announced.
      if (!watch.signal.aborted) void announceIfConnected(attempt);
      watch.abort();
    };
  }, [attempt]);
}

export function useConsent(provider: ConsentProvider, { replaces, onConnected, isForWriting }: ConsentOptions) {
  const [attempt, setAttempt] = useState<Attempt>();
  const [hasFailed, setFailed] = useState(false);
  // The calendar stays connected when only write access is refused.
  const failure = isForWriting ? 'connect.writing_failed' : 'onboarding.calendar_connection_failed';
  useOutcome(attempt, (source, error) => {
    setAttempt(undefined);
    setFailed(!source);
    // The write was made in the provider's popup, so its reply did not reach this page.
    scheduler.hear([{ kind: 'calendars' }, { kind: 'availability' }]);
    if (!source) return fail(t(error ? `${provider}.check_failed` : failure));
    if (!isForWriting) announceConnected(source);
    onConnected(source);
  });

  const leave = useAction({
    savesNothing: true,
    run: async (popup: Window | null) => {
      const query = {
        replaces: replaces?.id,
        returnTo: popup ? undefined : location.pathname + location.search,
        writing: isForWriting ? ('true' as const) : undefined,
      };
      const [{ authUrl }, before] = await Promise.all([
        send(`GET /api/calendar/${provider}/auth-url`, { query }),
        send('GET /api/calendar/sources'),
      ]);
      storage.remove(`${provider}Source`);
      storage.set(`${provider}Return`, query.returnTo ?? '');
      storage.set('consentPurpose', isForWriting ? 'writing' : 'reading');
      setAttempt({ provider, isForWriting, popup, before });
      if (!popup?.closed) (popup ?? window).location.href = authUrl;
    },
    failure: false,
  });
  const start = () => {
    // Open the popup before anything is awaited, or the browser would block it.
    const popup = isInstalled() ? null : window.open('', `${provider}-consent`, POPUP_SIZE);
    leave.mutate(popup, {
      onError: (error) => {
        popup?.close();
        fail(`${t(failure)}. ${messageOf(error)}`);
      },
    });
  };
  return { start, hasFailed, isStarting: leave.isPending, isWaiting: Boolean(attempt?.popup) };
}
