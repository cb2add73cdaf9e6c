import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { BARE_ENVIRONMENT, BUILT_COMMAND, startServerProcess } from '#test/harness/server-process.ts';
import { test as base } from './chat.ts';

/** Roles, totals and the sign-up rule belong to a whole server, so each test has its own. */
export const test = base.extend({
  ownServer: async ({ browserName: _ }, use) => {
    const server = await startServerProcess();
    await use(server);
    await server.stop();
  },
  baseURL: ({ ownServer }, use) => use(ownServer.url),
});

export function grantAdmin({ dataDir }, { email }) {
  const options = { env: { ...BARE_ENVIRONMENT, DATA_DIR: dataDir }, cwd: dataDir };
  return promisify(execFile)(process.execPath, [BUILT_COMMAND, 'admin', 'grant', email], options);
}
