import { StrictMode, startTransition, useEffect } from 'react';
import { createRoot } from 'react-dom/client';
import type { Settings } from '#contract/accounts/accounts.ts';
import { languageOfSetting } from '#contract/language.ts';
import { LANGUAGE_PARAMETER, SETTINGS_ADDRESS } from '#contract/snapshot.ts';
import { App } from './app/app.tsx';
import { gatherFirstReads } from './app/opening.ts';
import { ENTRY_PATH, EntryPage, signedInPageAt } from './app/routes.tsx';
import { followOtherTabs } from './features/accounts/use-session.ts';
import { recall } from './lib/api/last-seen.ts';
import { recoverAfterOutages } from './lib/api/recovery.ts';
import { followBackButton } from './lib/back-button.ts';
import { deferInstallPrompt } from './lib/device/install-prompt.ts';
import { startServiceWorker } from './lib/device/service-worker.ts';
import { recoverFromStaleChunks } from './lib/device/stale-chunks.ts';
import { firstDraw } from './lib/first-draw.ts';
import { startI18n } from './lib/i18n/language.ts';
import { storage } from './lib/storage.ts';
import { guardAgainstDoubleTaps } from './ui/double-taps.ts';
import { APP_NAME } from './ui/logo.tsx';

function preferredLanguages() {
  const settings = recall<Settings>(SETTINGS_ADDRESS)?.reply;
  const asked = new URLSearchParams(location.search).get(LANGUAGE_PARAMETER);
  return [settings && languageOfSetting(settings.language), asked, storage.get('language'), ...navigator.languages];
}

/** Fetches the code of the page that will probably be shown, without waiting for the code of the frame around it. */
function preloadPage(path: string): void {
  if (storage.get('signedIn')) signedInPageAt(path)?.preload?.();
  else if (ENTRY_PATH.test(path)) EntryPage.preload();
}

function Root() {
  useEffect(() => {
    firstDraw.isWhole = false;
    // The title that the server drew would otherwise show on any later screen that has none of its own.
    document.querySelector('title[data-drawn]')?.replaceChildren(APP_NAME);
    startServiceWorker();
  }, []);
  return <App />;
}

async function start(): Promise<void> {
  firstDraw.isWhole = await gatherFirstReads();
  await startI18n(preferredLanguages());
  preloadPage(location.pathname);
  // The server's drawing stays on screen until this render is whole, and is then replaced in one step.
  const root = createRoot(document.getElementById('root') ?? document.body);
  startTransition(() =>
    root.render(
      <StrictMode>
        <Root />
      </StrictMode>,
    ),
  );
}

deferInstallPrompt();
recoverFromStaleChunks();
recoverAfterOutages();
followOtherTabs();
guardAgainstDoubleTaps();
followBackButton();
// A top-level await would deadlock if the texts that it waits for were built into the same chunk as this file.
void start();
