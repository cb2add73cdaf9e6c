import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { SECOND } from '#core/time/instant.ts';
import type { Context } from '../context.ts';
import { createTurns } from '../fairness/turns.ts';
import { perApp } from '../per-app.ts';

/** The heaviest image that we accept takes a few seconds. Everyone's uploads wait behind it. */
const TIME_LIMIT = 30 * SECOND;

const turnsOf = perApp(() => createTurns({ capacity: 1 }));

/**
 * Runs a script of the build in a short-lived process, and gives the one message that it sends, or else the signal that
 * ended it. Inside the server, the allocator would keep the memory of the largest image for each thread that ever decoded
 * one. There is one such process at most, so their memory never adds up, and the scripts take turns.
 */
export function runImageProcess<Outcome>(ctx: Context, script: string, input: Buffer, args: string[] = []) {
  return turnsOf(ctx).run(script, async () => {
    const child = fork(join(ctx.workerFolder, `${script}.js`), args, {
      execArgv: [],
      serialization: 'advanced',
      stdio: ['pipe', 'ignore', 'inherit', 'ipc'],
      timeout: TIME_LIMIT,
      killSignal: 'SIGKILL',
    });
    let outcome: Outcome | undefined;
    child.on('message', (message) => {
      outcome = message as Outcome;
    });
    // If the process dies before it has read everything, its exit says more than the broken pipe does.
    child.stdin?.on('error', () => {}).end(input);
    const [status, signal] = await once(child, 'close');
    if (!outcome && !signal) throw new Error(`${script} failed with status ${status}`);
    return { outcome, signal: signal as string };
  });
}
