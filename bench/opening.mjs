// How soon Home can be read and used on a first visit and on a return visit, and what a page costs the server.
import { chromium } from '@playwright/test';
import { CHROMIUM_OPTIONS } from '#scripts/chromium.mjs';
import { median, printTable, timeInTurns, usageOf } from './figures.mjs';
import { serveBientot } from './processes.mjs';

const ROUNDS = 5;
/** Lighthouse's phone on slow 4G, as it sets them when it really slows a browser down. */
const LINE = { offline: false, latency: 562.5, downloadThroughput: 188_743, uploadThroughput: 86_400 };
const CPU_SLOWDOWN = 4;

/** Runs in the page. It notes when the grid of who could meet is there in the app itself. */
function watchHome() {
  window.times = {};
  new MutationObserver(() => {
    if (!document.querySelector('main table')) return;
    if (!document.getElementById('drawing')) window.times.usable ??= performance.now();
  }).observe(document, { childList: true, subtree: true });
}

async function openHome(context, origin) {
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', LINE);
  await session.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  await page.addInitScript(watchHome);
  await page.goto(origin);
  await page.waitForFunction(() => window.times.usable && performance.getEntriesByName('first-contentful-paint')[0]);
  const times = await page.evaluate(() => ({
    'first paint, ms': performance.getEntriesByName('first-contentful-paint')[0].startTime,
    'usable, ms': window.times.usable,
  }));
  return { page, session, times };
}

async function compareVisits(browser, origin, account) {
  const visits = { 'first visit': [], 'return visit': [] };
  for (let round = 0; round < ROUNDS; round++) {
    const context = await browser.newContext();
    await context.request.post(`${origin}/api/auth/login`, { data: { ...account, stayConnected: true } });
    const first = await openHome(context, origin);
    await first.session.detach();
    await first.page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
    await first.page.close();
    visits['first visit'].push(first.times);
    visits['return visit'].push((await openHome(context, origin)).times);
    await context.close();
  }
  const medians = (runs) =>
    Object.fromEntries(Object.keys(runs[0]).map((name) => [name, median(runs.map((run) => run[name]))]));
  return Object.fromEntries(Object.entries(visits).map(([name, runs]) => [name, medians(runs)]));
}

async function measureServer(server, origin, account) {
  const login = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(account) };
  const [cookie] = (await fetch(`${origin}/api/auth/login`, login)).headers.getSetCookie();
  const get = async (path, headers = { cookie }) => (await fetch(origin + path, { headers })).text();
  const before = usageOf(server).megabytes;
  const { reads } = JSON.parse(await get('/snapshot/'));
  const times = await timeInTurns(
    {
      landing: () => get('/', {}),
      home: () => get('/'),
      'home’s reads alone': () => Promise.all(reads.map(({ address }) => get(address))),
    },
    { rounds: 100 },
  );
  printTable({ 'ms at the server': times, 'MB of memory': { before, after: usageOf(server).megabytes } });
}

export async function run() {
  const server = await serveBientot({}, 'demo');
  const origin = `http://${server.host}`;
  const browser = await chromium.launch(CHROMIUM_OPTIONS);
  try {
    const [{ email, password }] = (await (await fetch(`${origin}/api/instance`)).json()).sampleAccounts;
    await measureServer(server, origin, { email, password });
    const visits = await compareVisits(browser, origin, { email, password });
    printTable(visits);
    const value = visits['return visit']['usable, ms'] / visits['first visit']['usable, ms'];
    return [{ name: 'a return visit against a first one, until usable', value, atMost: 0.5 }];
  } finally {
    await browser.close();
    await server.stop();
  }
}
