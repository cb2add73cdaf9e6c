import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { findProgram } from '#scripts/programs.mjs';

/** Starts one of `PROGRAMS`. Its own child processes share its output, so `stop` also waits until they have ended. */
export function startProgram(program, args: string[], env: Record<string, string>) {
  const child = spawn(findProgram(program), args, { env: { PATH: process.env.PATH, ...env } });
  // A program whose output is left unread would stall once the pipe is full.
  for (const stream of [child.stdout, child.stderr]) stream.resume();
  const closed = once(child, 'close');
  const kill = () => child.kill();
  process.once('exit', kill);
  return {
    child,
    async stop() {
      process.off('exit', kill);
      kill();
      await closed;
    },
  };
}
