import { parentPort } from 'node:worker_threads';
import type { PageToDraw } from '#contract/snapshot.ts';
import { startI18n } from '#web/lib/i18n/language.ts';
import { drawPage } from './draw-page.tsx';
import { standInFor } from './stand-in-browser.ts';

// The server runs this file in a thread, from src/server/pages/drawer.ts. It answers each page with a drawing or an error.

const textsAreReady = startI18n(['en']);

parentPort.on('message', async (page: PageToDraw) => {
  await textsAreReady;
  standInFor(page);
  parentPort.postMessage(await drawPage(page).catch((error: unknown) => error));
});
