import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Drawing, PageToDraw } from '#contract/snapshot.ts';
import { SECOND } from '#core/time/instant.ts';
import type { Context } from '../platform/context.ts';
import { createTurns } from '../platform/fairness/turns.ts';

/** A page takes some milliseconds. One that takes this long is stuck, and every other page is waiting behind it. */
const TIME_LIMIT = 10 * SECOND;
/** Without limits, the thread's heap would grow to several times what it needs before it is collected. */
const MEMORY = { maxYoungGenerationSizeMb: 4, maxOldGenerationSizeMb: 48 };

/** Gives `undefined` if the page could not be drawn, or if `signal` aborted before its turn. */
export type Drawer = (owner: string, page: PageToDraw, signal: AbortSignal) => Promise<Drawing | undefined>;

/**
 * Draws pages with the web app's own components, one at a time. They run in a thread of their own, so that a heavy page
 * holds up no message, and so that the browser's globals that they need are not set in the server.
 */
export function createDrawer(ctx: Pick<Context, 'log' | 'stopping'>, webRoot: string): Drawer {
  const turns = createTurns({ capacity: 1 });
  let thread: Worker | undefined;
  ctx.stopping.addEventListener('abort', () => void thread?.terminate());

  function startThread(): Worker {
    const started = new Worker(join(webRoot, '.drawing/draw-worker.mjs'), { resourceLimits: MEMORY });
    started.on('error', (err) => ctx.log.error({ err }, 'the thread that draws pages failed'));
    started.on('exit', () => {
      if (thread === started) thread = undefined;
    });
    started.unref();
    return started;
  }

  async function draw(page: PageToDraw): Promise<Drawing | undefined> {
    if (ctx.stopping.aborted) return undefined;
    thread ??= startThread();
    thread.postMessage(page);
    try {
      const signal = AbortSignal.timeout(TIME_LIMIT);
      const [outcome]: (Drawing | Error)[] = await once(thread, 'message', { signal });
      if (!(outcome instanceof Error)) return outcome;
      ctx.log.error({ err: outcome }, 'a page could not be drawn');
    } catch {
      // A late answer from this thread would be taken for the next person's page.
      void thread?.terminate();
      thread = undefined;
    }
    return undefined;
  }

  return (owner, page, signal) => turns.run(owner, () => draw(page), { signal }).catch(() => undefined);
}
