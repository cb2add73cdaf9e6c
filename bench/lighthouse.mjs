import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { chromium } from '@playwright/test';
import { CHROMIUM_OPTIONS } from '#scripts/chromium.mjs';
import { findProgram } from '#scripts/programs.mjs';
import { freePort } from '#test/harness/free-port.mjs';
import { median, printTable } from './figures.mjs';
import { serveBientot } from './processes.mjs';

const RUNS = Number(process.env.SLOW_RUNS ?? 5);
const VISITOR_PAGES = { landing: '/', 'sign-up': '/signup' };
const SIGNED_IN_PAGES = { home: '/', calendar: '/calendar', available: '/available', messages: '/messages' };

/** Chromium now and then loses the start of a trace. That run has no score, and is made again. */
async function runLighthouse(lighthouse, args, retries = 2) {
  try {
    return JSON.parse((await promisify(execFile)(lighthouse, [...args, '--quiet'], { maxBuffer: 2 ** 26 })).stdout);
  } catch (error) {
    if (retries === 0 || !error.stdout?.includes('NO_NAVSTART')) throw new Error(`Lighthouse failed: ${error.stderr}`);
    return runLighthouse(lighthouse, args, retries - 1);
  }
}

/** Lighthouse's default phone and slow 4G. It empties the cache before each run, and leaves the cookies. */
async function audit(lighthouse, port, url) {
  const flags = ['--only-categories=performance,accessibility', '--no-enable-error-reporting', '--output=json'];
  const { categories, audits } = await runLighthouse(lighthouse, [url, `--port=${port}`, ...flags]);
  return {
    performance: categories.performance.score * 100,
    accessibility: categories.accessibility.score * 100,
    'first paint, ms': audits['first-contentful-paint'].numericValue,
    'largest paint, ms': audits['largest-contentful-paint'].numericValue,
    'blocked, ms': audits['total-blocking-time'].numericValue,
    'interactive, ms': audits.interactive.numericValue,
    'layout shift': audits['cumulative-layout-shift'].numericValue,
  };
}

async function auditPages(pages, auditPath) {
  const rows = {};
  for (const [page, path] of Object.entries(pages)) {
    if (!new RegExp(process.env.PAGES ?? '').test(page)) continue;
    const runs = [];
    while (runs.length < RUNS) runs.push(await auditPath(path));
    rows[page] = Object.fromEntries(Object.keys(runs[0]).map((name) => [name, median(runs.map((one) => one[name]))]));
  }
  return rows;
}

const signIn = (request, origin, { email, password }) =>
  request.post(`${origin}/api/auth/login`, { data: { email, password } });

/** The path of a guest link to the sample poll, which only its host can make. */
async function makeGuestLink(request, origin, accounts) {
  for (const account of accounts) {
    await signIn(request, origin, account);
    const plans = await (await request.get(`${origin}/api/events`)).json();
    const poll = plans.find(({ state, isHost, isGrid }) => state === 'polling' && isHost && !isGrid);
    if (!poll) continue;
    const { guestUrl } = await (await request.put(`${origin}/api/events/${poll.id}/guest-link`)).json();
    return new URL(guestUrl).pathname;
  }
  throw new Error('No sample account hosts a poll');
}

/** The path of the link of a sample group. */
async function findGroupLink(request, origin, account) {
  await signIn(request, origin, account);
  const { id } = (await (await request.get(`${origin}/api/groups`)).json()).find(({ hasOpenLink }) => hasOpenLink);
  return new URL((await (await request.get(`${origin}/api/conversations/${id}`)).json()).link.url).pathname;
}

export async function run() {
  const lighthouse = findProgram({ setting: 'LIGHTHOUSE_PATH', commands: ['lighthouse'] });
  if (!lighthouse) throw new Error('Lighthouse is missing: npm install --global lighthouse@12, or set LIGHTHOUSE_PATH');
  const [server, port] = [await serveBientot({}, 'demo'), await freePort()];
  const origin = `http://${server.host}`;
  const args = [...CHROMIUM_OPTIONS.args, `--remote-debugging-port=${port}`];
  const browser = await chromium.launchPersistentContext('', { ...CHROMIUM_OPTIONS, args, viewport: null });
  try {
    const auditPath = (path) => audit(lighthouse, port, origin + path);
    const { sampleAccounts } = await (await fetch(`${origin}/api/instance`)).json();
    const guest = await makeGuestLink(browser.request, origin, sampleAccounts);
    const join = await findGroupLink(browser.request, origin, sampleAccounts[0]);
    await browser.clearCookies();
    const rows = await auditPages({ ...VISITOR_PAGES, guest, join }, auditPath);
    await signIn(browser.request, origin, sampleAccounts[0]);
    Object.assign(rows, await auditPages(SIGNED_IN_PAGES, auditPath));
    printTable(rows);
    return Object.entries(rows).flatMap(([page, { performance, accessibility }]) => [
      { name: `${page}, performance`, value: performance, atLeast: page === 'landing' ? 98 : 95 },
      { name: `${page}, accessibility`, value: accessibility, atLeast: 100 },
    ]);
  } finally {
    await browser.close();
    await server.stop();
  }
}
