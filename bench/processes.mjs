import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import Sqlite from 'better-sqlite3';
import { freePort } from '#test/harness/free-port.mjs';

const BIENTOT = fileURLToPath(new URL('../dist/node/bientot.js', import.meta.url));

async function waitForPort(port, child) {
  for (let tries = 0; tries < 600 && child.exitCode === null; tries++) {
    const socket = connect(port, '127.0.0.1');
    if (
      await once(socket, 'connect').then(
        () => socket.destroy(),
        () => undefined,
      )
    )
      return;
    await sleep(100);
  }
  throw new Error(`${child.spawnfile} did not start`);
}

/** Starts a server on loopback, in a folder of its own. `prepare(folder, port)` gives `[program, args, env, account]`. */
export async function startServer(prepare) {
  const [folder, port] = [mkdtempSync(join(tmpdir(), 'bientot-bench-')), await freePort()];
  const [program, args, env, account] = prepare(folder, port);
  async function launch(changes) {
    const child = spawn(program, args, {
      ...account,
      cwd: folder,
      env: { PATH: process.env.PATH, ...env, ...changes },
      stdio: ['ignore', 'ignore', 'inherit'],
    });
    const closed = once(child, 'close');
    await waitForPort(port, child);
    return { pid: child.pid, end: () => child.kill() && closed };
  }
  let running = await launch();
  return {
    pids: () => [running.pid],
    async restart(meanwhile, changedSettings) {
      await running.end();
      await meanwhile?.();
      running = await launch(changedSettings);
    },
    host: `127.0.0.1:${port}`,
    openDatabase: (name) => new Sqlite(join(folder, name)),
    /** Gives `work` one of its SQLite files. */
    withDatabase(name, work) {
      const database = new Sqlite(join(folder, name));
      const result = work(database);
      database.close();
      return result;
    },
    async stop() {
      await running.end();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** The built server, with its default settings but for the rate limits. SERVER_FLAGS go to Node, as for a profile. */
export function serveBientot(settings = {}, command = 'serve') {
  const flags = process.env.SERVER_FLAGS?.split(' ') ?? [];
  return startServer((DATA_DIR, PORT) => [
    process.execPath,
    [...flags, BIENTOT, command],
    { DATA_DIR, PORT, RATE_LIMITS: 'off', ...settings },
  ]);
}
