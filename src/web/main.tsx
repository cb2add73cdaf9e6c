import { StrictMode, startTransition } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/app.tsx';
import { getHeadStart } from './app/head-start.ts';
import { deferInstallPrompt } from './lib/device/install-prompt.ts';
import { startServiceWorker } from './lib/device/service-worker.ts';
import { recoverFromStaleChunks } from './lib/device/stale-chunks.ts';
import { startI18n } from './lib/i18n/language.ts';

deferInstallPrompt();
recoverFromStaleChunks();
addEventListener('load', startServiceWorker);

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
