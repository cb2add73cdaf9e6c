import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';

const shell = process.platform === 'win32';

export function say(text) {
  console.log(`\n▸ ${text}`);
}

/** Runs a command on this terminal, and tells whether it succeeded. */
export function run(command, args, env = {}) {
  return spawnSync(command, args, { stdio: 'inherit', env: { ...process.env, ...env }, shell }).status === 0;
}

/** The same without blocking. What the command prints goes to `output`, which is a file descriptor. */
export async function runInto(output, command, args, env = {}) {
  const child = spawn(command, args, { stdio: ['ignore', output, output], env: { ...process.env, ...env }, shell });
  const [status] = await once(child, 'exit');
  return status === 0;
}

/** A failure ends the script with one line, not a stack. */
export async function main(work) {
  try {
    await work();
  } catch (error) {
    console.error(`bientot: ${error.message.split('\n')[0]}`);
    process.exitCode = 1;
  }
}
