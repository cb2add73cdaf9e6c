import type { Context } from '../context.ts';
import { giveWay } from '../fairness/give-way.ts';
import { LANE_WIDTHS } from './lanes.ts';
import { claimJob, listDueJobs } from './leases.ts';
import type { JobKind } from './queue.ts';
import { runJob } from './run-job.ts';
import { createShares } from './shares.ts';

export interface JobRunner {
  /** Resolves once nothing is due and nothing runs. */
  drain(): Promise<void>;
}

/** Looks for due jobs every `pollInterval` until the app stops. */
export function startJobs(ctx: Context, kinds: JobKind[], pollInterval: number): JobRunner {
  const tasks = new Set<Promise<void>>();
  let jobsRun = 0;

  function track(work: Promise<void>): void {
    const task: Promise<void> = work
      .catch((err: unknown) => ctx.log.error({ err }, 'the jobs table cannot be reached'))
      .finally(() => tasks.delete(task));
    tasks.add(task);
  }

  /** Gives the function that makes the lane look for due jobs. */
  function openLane(kinds: JobKind[], width: number): () => void {
    const shares = createShares<{ key: string; kind: JobKind; subject: string }>(width);
    /** The jobs that wait or run here. One that is scheduled again while it runs is found once that run has ended. */
    const known = new Set<string>();

    const findDueJobs = oneAtATime(async () => {
      const names = kinds.map(({ name }) => name);
      for await (const { kind: name, subject } of listDueJobs(ctx, names)) {
        await giveWay();
        if (ctx.stopping.aborted) return;
        const key = `${name} ${subject}`;
        const kind = kinds.find((kind) => kind.name === name);
        if (!kind || known.has(key)) continue;
        const owner = await kind.ownerOf?.(ctx, subject);
        known.add(key);
        shares.add({ userId: owner?.userId ?? name, host: owner?.host }, { key, kind, subject });
        track(startWhatFits());
      }
    });

    // Jobs start one by one, giving way in between, so that a burst of them can't keep the thread from requests.
    const startWhatFits = oneAtATime(async () => {
      for (let turn = shares.take(); turn && !ctx.stopping.aborted; turn = shares.take()) {
        const { job, release } = turn;
        const claim = claimJob(ctx, { kind: job.kind.name, subject: job.subject });
        const run = claim.then(async (claimed) => {
          if (!claimed) return;
          await runJob(ctx, job.kind, claimed);
          jobsRun++;
        });
        track(
          run.finally(() => {
            known.delete(job.key);
            release();
            track(startWhatFits());
          }),
        );
        await Promise.allSettled([claim]);
        await giveWay();
      }
    });

    return () => track(findDueJobs());
  }

  const lanes = Object.entries(LANE_WIDTHS).flatMap(([name, width]) => {
    const own = kinds.filter(({ lane }) => lane === name);
    return own.length > 0 ? openLane(own, width) : [];
  });
  function lookForJobs(): void {
    if (!ctx.stopping.aborted) for (const look of lanes) look();
  }

  const timer = setInterval(lookForJobs, pollInterval);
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

/** If the result is called while `work` is under way, it returns at once, and `work` runs once more afterwards. */
function oneAtATime(work: () => Promise<void>): () => Promise<void> {
  let [isUnderWay, isWanted] = [false, false];
  return async () => {
    isWanted = true;
    if (isUnderWay) return;
    isUnderWay = true;
    try {
      while (isWanted) {
        isWanted = false;
        await work();
      }
    } finally {
      isUnderWay = false;
    }
  };
}
