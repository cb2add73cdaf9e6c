import { sessionQuery } from '#web/features/accounts/use-session.ts';
import { cache } from '#web/lib/api/cache.ts';
import { storage } from '#web/lib/storage.ts';
import { ENTRY_PATH, EntryPage, isSignedInPath, signedInPageAt } from './routes.tsx';

/** Requests the session, and during the wait preloads the page that will probably be shown. */
export function getHeadStart(path: string): void {
  void cache.prefetchQuery(sessionQuery(!isSignedInPath(path)));
  if (storage.get('signedIn')) {
    signedInPageAt(path)?.preload?.();
    // The first format loads the browser's date and zone tables, which takes a phone 0.1 s. Do that now too.
    setTimeout(() => new Intl.DateTimeFormat());
  } else if (ENTRY_PATH.test(path)) EntryPage.preload();
}
