import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { freePort } from './free-port.mjs';
import { waitForOutput } from './wait-for-output.ts';

export const BUILT_COMMAND = fileURLToPath(new URL('../../dist/node/bientot.js', import.meta.url));

/** The machine's own settings, such as a DATABASE_URL, must never reach a test's server. */
export const BARE_ENVIRONMENT = { PATH: process.env.PATH, HOME: process.env.HOME };

/** Starts the built `bientot serve` (or `demo`) on a free port, with a data folder of its own. */
export async function startServerProcess({ command = 'serve', settings = {}, program = BUILT_COMMAND } = {}) {
  const port = settings.PORT ?? (await freePort());
  const dataDir = settings.DATA_DIR ?? mkdtempSync(join(tmpdir(), 'bientot-test-'));
  const env = {
    ...BARE_ENVIRONMENT,
    PORT: `${port}`,
    DATA_DIR: dataDir,
    RATE_LIMITS: 'off',
    LOG_LEVEL: 'debug',
    ...settings,
  };
  const child = spawn(process.execPath, [program, command], { env, cwd: dataDir });
  const closed = once(child, 'close');
  const output = await waitForOutput(child, 'is ready at');
  return {
    url: `http://localhost:${port}`,
    dataDir,
    /** All that it has printed and logged so far. */
    output,
    pid: child.pid,
    async crash() {
      child.kill('SIGKILL');
      await closed;
    },
    /** Ends it with no warning, and starts another on the same port and data. */
    async crashAndRestart() {
      child.kill('SIGKILL');
      await closed;
      return startServerProcess({ command, program, settings: env });
    },
    /** Gives the exit code. */
    async stop() {
      child.kill('SIGTERM');
      const [code] = await closed;
      rmSync(dataDir, { recursive: true, force: true });
      return code;
    },
  };
}

/** Runs the built command to its end. */
export function runCommand(args, settings) {
  return new Promise((resolve) => {
    const options = { env: { ...BARE_ENVIRONMENT, ...settings }, cwd: tmpdir() };
    execFile(process.execPath, [BUILT_COMMAND, ...args], options, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
}
