import { dirname, join } from 'node:path';
import { startApp } from '#server/app.ts';
import { createDrawer } from '#server/pages/drawer.ts';
import { readConfig } from '#server/platform/config.ts';
import { createLog } from '#server/platform/log.ts';
import { freePort } from '#test/harness/free-port.mjs';
import { BUILT_COMMAND } from '#test/harness/server-process.ts';
import { createMigratedStorage } from '#test/harness/storage.ts';
import { startFeed } from '#test/stand-ins/feed.ts';
import { GOOGLE_KEYS, startGoogle } from '#test/stand-ins/google.ts';
import { startIcloud } from '#test/stand-ins/icloud.ts';
import { networkOf } from '#test/stand-ins/loopback.ts';
import { graphEvent, startMicrosoft } from '#test/stand-ins/microsoft.ts';
import { startPushService } from '#test/stand-ins/push-service.ts';
import { calendar, event, inDays } from './calendars.ts';
import { test as base } from './fixtures.ts';
import { button, link } from './steps.ts';

/** Every stand-in is busy on this date from 9 to 11, and Google also from 19 to 21. */
export const date = inDays(3);

export const busyFrom = (from, to) => calendar('Work', [event({ date, from, to })]);
const at = (hour) => date.toZonedDateTime({ timeZone: 'Europe/Paris', plainTime: { hour } }).toInstant().toString();

export const serving =
  (start) =>
  async ({ browserName: _ }, use) => {
    const standIn = await start();
    await use(standIn);
    await standIn.stop();
  };

const workerFolder = dirname(BUILT_COMMAND);
const webRoot = join(workerFolder, '../web');
const drawer = createDrawer({ log: createLog('error'), stopping: new AbortController().signal }, webRoot);

/** Starts the app in this process, since only there can the stand-ins take the place of the real services. */
export async function startAppHere(settings, options) {
  const storage = await createMigratedStorage();
  const PORT = `${await freePort()}`;
  const config = readConfig({ PORT, ...storage.settings, LOG_LEVEL: 'error', ...settings });
  const app = await startApp({ config, webRoot, workerFolder, drawer, hashMemory: 8, ...options });
  async function stop() {
    await app.stop();
    await storage.remove();
  }
  return { ...app, url: `http://localhost:${PORT}`, stop };
}

export const test = base.extend({
  feed: serving(() => startFeed(busyFrom(9, 11))),
  google: serving(() =>
    startGoogle([
      { id: 'main', summary: 'Ana', primary: true, busy: [[at(9), at(11)]] },
      { id: 'club', summary: 'Club', busy: [[at(19), at(21)]] },
    ]),
  ),
  icloud: serving(() => startIcloud([{ id: 'home', name: 'Home', events: [busyFrom(9, 11)] }])),
  /** The app uses it only if `moreSettings` holds its keys. */
  microsoft: serving(() =>
    startMicrosoft([{ id: 'main', name: 'Calendar', isDefaultCalendar: true, events: [graphEvent(at(9), at(11))] }]),
  ),
  pushService: serving(startPushService),
  privateHosts: ({ feed }, use) => use([feed.host]),
  moreSettings: ({ browserName: _ }, use) => use({}),
  /** Set `lag` to put the server's clock that many milliseconds in the past. */
  serverClock: ({ browserName: _ }, use) => use({ lag: 0 }),
  app: async ({ privateHosts, moreSettings, serverClock, google, icloud, microsoft, pushService }, use) => {
    const app = await startAppHere(
      { ...GOOGLE_KEYS, ALLOW_PRIVATE_HOSTS: privateHosts.join(), ...moreSettings },
      {
        clock: { now: () => Date.now() - serverClock.lag },
        network: networkOf(google, icloud, microsoft, pushService),
      },
    );
    await use(app);
    await app.stop();
  },
  baseURL: ({ app }, use) => use(app.url),
});

export const CONSENT_PAGE = 'https://accounts.google.com/**';

/** A provider's consent page, as one link to the address that `answer` gives. */
export const showConsent = (context, answer, address = CONSENT_PAGE) =>
  context.route(address, (route) =>
    route.fulfill({ contentType: 'text/html', body: `<a href="${answer(route.request().url())}">Answer</a>` }),
  );

/** Goes to Google in a popup, and follows the link that `showConsent` put there. */
export async function answerInPopup(page) {
  const opening = page.waitForEvent('popup');
  await button(page, 'Continue with Google').click();
  const popup = await opening;
  await link(popup, 'Answer').click();
  return popup;
}
