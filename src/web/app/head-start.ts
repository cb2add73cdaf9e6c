import { sessionQuery } from '#web/features/accounts/use-session.ts';
import { cache } from '#web/lib/api/cache.ts';
import { storage } from '#web/lib/storage.ts';
import { ENTRY_PATH, EntryPage, isSignedInPath, signedInPageAt } from './routes.tsx';

/** Asks who is there, and uses the wait for what the page would otherwise start only once that is known. */
export function getHeadStart(path: string): void {
  void cache.prefetchQuery(sessionQuery(!isSignedInPath(path)));
  if (storage.get('signedIn')) {
    signedInPageAt(path)?.preload?.();
    // The first format loads the browser's tables of dates and zones, which takes a phone a tenth of a second.
    setTimeout(() => new Intl.DateTimeFormat());
  } else if (ENTRY_PATH.test(path)) EntryPage.preload();
}
