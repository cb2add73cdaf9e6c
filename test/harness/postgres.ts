import { execFileSync, spawn } from 'node:child_process';
import { chownSync, realpathSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { findProgram, PROGRAMS } from '#scripts/programs.mjs';
import { makeDataFolder } from './data-folder.ts';
import { freePort } from './free-port.mjs';
import { startRestartable } from './wait-for-output.ts';

/** PostgreSQL refuses to run as root. */
function unprivilegedAccount() {
  if (process.getuid?.() !== 0) return undefined;
  const [uid, gid] = ['-u', '-g'].map((flag) => Number(execFileSync('id', [flag, 'nobody'])));
  return { uid, gid };
}

/** Starts a throwaway PostgreSQL on loopback. */
export async function startPostgres() {
  const program = findProgram(PROGRAMS.postgres);
  if (!program) throw new Error(`PostgreSQL was not found: install it, or set ${PROGRAMS.postgres.setting}`);
  const folder = makeDataFolder();
  const account = unprivilegedAccount();
  if (account) chownSync(folder, account.uid, account.gid);
  const options = { ...account, cwd: folder, env: { LC_ALL: 'C' } };
  execFileSync(
    join(dirname(realpathSync(program)), 'initdb'),
    ['-D', folder, '-U', 'test', '-A', 'trust', '-E', 'UTF8', '-N'],
    options,
  );

  const port = await freePort();
  const server = await startRestartable(
    () => spawn(program, ['-D', folder, '-h', '127.0.0.1', '-p', `${port}`, '-k', '', '-F'], options),
    'ready to accept connections',
  );
  return {
    url: `postgres://test@127.0.0.1:${port}`,
    restart: server.restart,
    async stop() {
      await server.stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** Vitest's global set-up: one instance for the run, in which each test makes its own database. */
export async function setup(project) {
  const postgres = await startPostgres();
  project.provide('postgresUrl', postgres.url);
  return postgres.stop;
}
