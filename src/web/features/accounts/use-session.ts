import { hashKey, type Query, queryOptions, useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import type { User } from '#contract/accounts/accounts.ts';
import { SESSION_ADDRESS } from '#contract/snapshot.ts';
import { SECOND } from '#core/time/instant.ts';
import { cache, doublingDelay, scheduler } from '#web/lib/api/cache.ts';
import { fetchRead } from '#web/lib/api/client.ts';
import { withdrawCopies } from '#web/lib/api/copies-in-use.ts';
import { hasStatus, mayPass } from '#web/lib/api/error.ts';
import { keepCopy } from '#web/lib/api/last-seen.ts';
import { storage, tabStorage } from '#web/lib/storage.ts';

const FAILURES_BEFORE_LOGIN = 3;
const LOADING_TIMEOUT = 8 * SECOND;

const queryKey = SESSION_ADDRESS.split('/');

/** Where storage is blocked or full, it names nobody even while this tab is signed in. */
let hasStoredReader = storage.get('signedIn') !== undefined;

/** Whose pages this tab shows. Another tab may since have signed them out, and someone else in. */
const readerOfTab = () => cache.getQueryData<User | null>(queryKey)?.id;

/** Nothing that was read for one person is left for the next. */
function forgetReads(): void {
  const others = { predicate: ({ queryHash }: Query) => queryHash !== hashKey(queryKey) };
  void cache.cancelQueries(others);
  cache.removeQueries(others);
  cache.getMutationCache().clear();
}

/** Remembers who is signed in, so that the app can open on its copies for them and for nobody else. */
export function noteReader(user: User | null): void {
  const isSomeoneElse = (id: string | undefined) => id !== undefined && id !== user?.id;
  if (isSomeoneElse(readerOfTab())) forgetReads();
  if (isSomeoneElse(storage.get('signedIn'))) {
    storage.remove('session');
    storage.remove('company');
    tabStorage.remove('signedIn');
    withdrawCopies();
  }
  if (user) {
    storage.set('signedIn', user.id);
    hasStoredReader = storage.get('signedIn') === user.id;
    keepCopy(SESSION_ADDRESS, user);
  } else storage.remove('signedIn');
}

/** Gives `null` for a visitor. A 401 is an error only if this browser was signed in and the page is private. */
export function sessionQuery(isOnPublicPage: boolean) {
  return queryOptions({
    queryKey,
    queryFn: async (context): Promise<User | null> => {
      try {
        const user = await fetchRead<User>(context);
        noteReader(user);
        return user;
      } catch (error) {
        // The retries take seconds, and a session that has ended must not show its copies meanwhile.
        if (hasStatus(error, 401)) withdrawCopies();
        if (!hasStatus(error, 401) || (storage.get('signedIn') && !isOnPublicPage)) throw error;
        noteReader(null);
        // A refusal names no topics, so without this every write of a guest would have the session read again.
        scheduler.learn(context.queryKey, [{ kind: 'account' }]);
        return null;
      }
    },
    retry: (earlierFailures, error) =>
      earlierFailures + 1 < FAILURES_BEFORE_LOGIN && (hasStatus(error, 401) || mayPass(error)),
    retryDelay: doublingDelay(3 * SECOND),
    staleTime: 30 * SECOND,
    meta: { isSession: true },
  });
}

export function updateSessionUser(user: User): void {
  noteReader(user);
  cache.setQueryData(queryKey, user);
}

let onSignIn: (() => void) | undefined;

/** `listener` runs before the signed-in pages make their first read. */
export function afterSignIn(listener: () => void): void {
  onSignIn = listener;
}

/** Signs in or out. */
export function switchSessionUser(user: User | null): void {
  noteReader(user);
  showAfresh(user);
  if (user) onSignIn?.();
}

function showAfresh(user: User | null): void {
  void cache.cancelQueries({ queryKey });
  forgetReads();
  cache.setQueryData(queryKey, user);
}

/** Takes a person's pages off the screen once another tab has signed them out, which a tab with no socket is not told. */
export function followOtherTabs(): void {
  function compare() {
    const reader = readerOfTab();
    if (reader && hasStoredReader && storage.get('signedIn') !== reader) showAfresh(null);
  }
  addEventListener('storage', compare);
  // A phone freezes a tab in the background, and may then leave out its storage events.
  document.addEventListener('visibilitychange', compare);
}

export type NoSession = { status: 'visitor' | 'expired' } | { status: 'failed'; error: unknown; retry: () => void };
type Session = NoSession | { status: 'loading' } | { status: 'authenticated'; user: User };

export function useSession({ isOnPublicPage }: { isOnPublicPage: boolean }): Session {
  const { data, error } = useQuery(sessionQuery(isOnPublicPage));
  const [hasTimedOut, setTimedOut] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setTimedOut(true), LOADING_TIMEOUT);
    return () => clearTimeout(timer);
  }, []);

  if (hasStatus(error, 401)) return { status: 'expired' };
  if (data) return { status: 'authenticated', user: data };
  if (data === null) return { status: 'visitor' };
  return error || hasTimedOut ? { status: 'failed', error, retry: () => location.reload() } : { status: 'loading' };
}
