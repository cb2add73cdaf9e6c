import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { test as base, expect } from 'vitest';
import { PASSWORD, signUp } from '#test/harness/people.ts';
import type { StartEngine } from './engine.ts';
import { pageIn } from './page.ts';
import { stopPrograms } from './program.ts';
import { startSite, takeFaults } from './site.ts';

const PHONE = { timeZone: 'Europe/Paris', width: 390, height: 844 };

/** Sessions begin and end at this address, where no app runs that would react to them. */
const NO_APP = '/favicon.svg';

/** Runs in the page, so that the browser keeps the reply's cookie. */
async function post(path: string, body: object) {
  await fetch(path, { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) });
}

let people = 0;

/** Tests share a server, so each person gets an address of their own. */
async function newPerson(site, firstName: string) {
  return signUp(site.url, `${firstName}${people++}`, { firstName });
}

const perFile = (fixture) => [fixture, { scope: 'file' }];

/** Each test starts as a visitor, and fails on an uncaught error, a missing text or anything that the page's policy blocks. */
export const testIn = (start: StartEngine) =>
  base.extend({
    // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern
    site: perFile(async ({}, use) => {
      const site = await startSite();
      await use(site);
      await site.stop();
    }),
    // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern
    folder: perFile(async ({}, use) => {
      const folder = mkdtempSync(join(tmpdir(), 'bientot-engine-'));
      await use(folder);
      rmSync(folder, { recursive: true });
    }),
    engine: perFile(async ({ folder }, use) => {
      try {
        await use(await start({ ...PHONE, home: folder }));
      } finally {
        await stopPrograms();
      }
    }),
    async page({ site, engine, task }, use) {
      await use(pageIn(engine, site.url));
      if (task.result?.state === 'fail') {
        const name = `${basename(task.file.name, '.test.ts')} ${task.name}.png`;
        mkdirSync('test-results', { recursive: true });
        writeFileSync(join('test-results', name), await engine.screenshot(), 'base64');
      }
      const faults = await engine.run(takeFaults);
      await engine.open(site.url + NO_APP);
      await engine.run(post, '/api/auth/logout', {});
      expect(faults.join('\n'), 'the page’s faults').toBe('');
    },
    ana: ({ site }, use) => newPerson(site, 'Ana').then(use),
    /** Ben, who is signed in to the browser. */
    async ben({ site, page }, use) {
      const ben = await newPerson(site, 'Ben');
      await page.open(NO_APP);
      await page.run(post, '/api/auth/login', { email: ben.email, password: PASSWORD });
      await use(ben);
    },
    fileOf: ({ folder }, use) =>
      use((fileName: string, content: string | Buffer) => {
        writeFileSync(join(folder, fileName), content);
        return join(folder, fileName);
      }),
  });
