import { dirname } from 'node:path';
import { test as base, inject, onTestFailed, onTestFinished, vi } from 'vitest';
import { startApp } from '#server/app.ts';
import { BACKUP_KEYS } from '#server/backup/tables.ts';
import { readConfig } from '#server/platform/config.ts';
import { createLog } from '#server/platform/log.ts';
import { closeContext, openContext } from '#server/platform/open-context.ts';
import { WIRING } from '#server/wiring.ts';
import { networkOf } from '#test/stand-ins/loopback.ts';
import { createClient } from './client.ts';
import { signUp } from './people.ts';
import { BUILT_COMMAND } from './server-process.ts';
import { createEmptyStorage, createMigratedStorage } from './storage.ts';

/** A Monday, four weeks before Europe's clocks change and two before America's. */
const START = Date.parse('2027-03-01T07:00:00Z');

/** Jobs run only when a test drains them, no outside name resolves, and a password is quick to hash. */
const SURROUNDINGS = {
  workerFolder: dirname(BUILT_COMMAND),
  jobPollInterval: 2 ** 30,
  network: networkOf(),
  hashMemory: 8,
};

/** A clock that tests move by hand. Like a real one, it never gives the same time twice. */
function createClock() {
  let now = START;
  return {
    now: () => now++,
    advance(milliseconds) {
      now += milliseconds;
    },
  };
}

/** Each test gets its own server and database, on SQLite in one run of the suite and on PostgreSQL in the other. */
export const test = base.extend({
  /** Starts the app on this test's data. Call it with settings of your own, or twice for a restart. */
  start: async ({ task: _ }, use) => {
    const storage = await createMigratedStorage(inject('postgresUrl'));
    const clock = createClock();
    const running = new Set();
    await use(async (settings = {}, options = {}) => {
      const logged = [];
      const config = { ...readConfig({ RATE_LIMITS: 'off', ...storage.settings, ...settings }), port: 0 };
      onTestFailed(() => {
        for (const line of logged) if (line.includes('"err"')) console.error(line);
      });
      const log = createLog('debug', { write: (line) => logged.push(line) });
      const app = await startApp({ ...SURROUNDINGS, config, clock, log, ...options });
      running.add(app);
      return {
        ...app,
        clock,
        logged,
        stop: () => running.delete(app) && app.stop(),
        visitor: (headers) => createClient(app.address, headers),
        signUp: (firstName, details) => signUp(app.address, firstName, details),
      };
    });
    for (const app of running) await app.stop();
    await storage.remove();
  },
  app: async ({ start }, use) => use(await start()),
  ana: async ({ app }, use) => use(await app.signUp('Ana')),
  ben: async ({ app }, use) => use(await app.signUp('Ben', { timeZone: 'America/Montreal' })),
  chloe: async ({ app }, use) => use(await app.signUp('Chloé')),
});

/** Every row of every table, as text to search. */
export async function dumpDatabase({ ctx: { db } }) {
  const tables = await db.introspection.getTables();
  const rows = await Promise.all(tables.map(({ name }) => db.selectFrom(name).selectAll().execute()));
  return JSON.stringify(rows);
}

/** Stops a server when the test ends. */
export async function untilTestEnds(starting) {
  const server = await starting;
  onTestFinished(server.stop);
  return server;
}

/** How many statements the database gets while `work` runs. */
export async function countQueries({ ctx: { db } }, work) {
  const execute = vi.spyOn(Object.getPrototypeOf(Object.getPrototypeOf(db.getExecutor())), 'executeQuery');
  await work();
  const count = execute.mock.calls.length;
  execute.mockRestore();
  return count;
}

/** The rows of every table that a backup holds, in one order for both databases. */
export async function readTables({ db }) {
  const names = Object.keys(BACKUP_KEYS).filter((name) => BACKUP_KEYS[name]);
  const read = async (name) =>
    (await db.selectFrom(name).selectAll().execute()).map((row) => JSON.stringify(row)).sort();
  return Object.fromEntries(await Promise.all(names.map(async (name) => [name, await read(name)])));
}

/** Another empty database of this run's kind, with no server on it. */
export async function openEmptyContext() {
  const storage = await createEmptyStorage(inject('postgresUrl'));
  const config = readConfig({ ...storage.settings, LOG_LEVEL: 'silent' });
  const ctx = await openContext({ ...SURROUNDINGS, config }, WIRING, new AbortController().signal);
  onTestFinished(() => closeContext(ctx).then(storage.remove));
  return ctx;
}
