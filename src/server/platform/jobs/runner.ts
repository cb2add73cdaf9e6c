import { SECOND } from '#core/time/instant.ts';
import type { Context } from '../context.ts';
import { LANE_WIDTHS } from './lanes.ts';
import { openLane } from './open-lane.ts';
import type { JobKind } from './queue.ts';

/** When the disk is full or the database is away, every due job fails to start. We try and log only this often. */
const REST_AFTER_FAILURE = 5 * SECOND;

export interface JobRunner {
  /** Resolves once nothing is due and nothing runs. */
  drain(): Promise<void>;
}

/** Looks for due jobs every `pollInterval` until the app stops. */
export function startJobs(ctx: Context, kinds: JobKind[], pollInterval: number): JobRunner {
  const tasks = new Set<Promise<void>>();
  let jobsRun = 0;
  let restsUntil = 0;
  const isResting = () => performance.now() < restsUntil;

  function rest(err: unknown): void {
    if (isResting()) return;
    restsUntil = performance.now() + REST_AFTER_FAILURE;
    ctx.log.error({ err }, 'the jobs table cannot be reached');
  }

  function track(work: Promise<void>): void {
    const task: Promise<void> = work.catch(rest).finally(() => tasks.delete(task));
    tasks.add(task);
  }

  const lanes = Object.entries(LANE_WIDTHS).flatMap(([name, width]) => {
    const own = kinds.filter(({ lane }) => lane === name);
    return own.length > 0 ? openLane(ctx, own, width, { track, countRun: () => jobsRun++ }) : [];
  });

  function lookForJobs(): void {
    if (!ctx.stopping.aborted) for (const look of lanes) look();
  }

  const timer = setInterval(() => isResting() || lookForJobs(), pollInterval);
  ctx.stopping.addEventListener('abort', () => clearInterval(timer));
  return {
    async drain() {
      // A job may schedule another, so we look again until a round has run none.
      for (let before = -1; before !== jobsRun; ) {
        before = jobsRun;
        lookForJobs();
        while (tasks.size > 0) await Promise.all(tasks);
      }
    },
  };
}
