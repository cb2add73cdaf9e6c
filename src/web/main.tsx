import { StrictMode, startTransition } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/app.tsx';
import { ENTRY_PATH, EntryPage, isSignedInPath, signedInPageAt } from './app/routes.tsx';
import { sessionQuery } from './features/accounts/use-session.ts';
import { cache } from './lib/api/cache.ts';
import { deferInstallPrompt } from './lib/device/install-prompt.ts';
import { startServiceWorker } from './lib/device/service-worker.ts';
import { recoverFromStaleChunks } from './lib/device/stale-chunks.ts';
import { startI18n } from './lib/i18n/language.ts';
import { storage } from './lib/storage.ts';
import { guardAgainstDoubleTaps } from './ui/double-taps.ts';

deferInstallPrompt();
recoverFromStaleChunks();
guardAgainstDoubleTaps();
addEventListener('load', startServiceWorker);

/** Requests the session, and during the wait preloads the page that will probably be shown. */
function getHeadStart(path: string): void {
  void cache.prefetchQuery(sessionQuery(!isSignedInPath(path)));
  if (storage.get('signedIn')) {
    signedInPageAt(path)?.preload?.();
    // The first format loads the browser's date and zone tables, which takes a phone 0.1 s. Do that now too.
    setTimeout(() => new Intl.DateTimeFormat());
  } else if (ENTRY_PATH.test(path)) EntryPage.preload();
}

// A top-level await would deadlock if the texts that it waits for were built into the same chunk as this file.
void startI18n().then(() => {
  getHeadStart(location.pathname);
  const root = createRoot(document.getElementById('root') ?? document.body);
  startTransition(() =>
    root.render(
      <StrictMode>
        <App />
      </StrictMode>,
    ),
  );
});
