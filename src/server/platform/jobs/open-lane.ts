import type { Context } from '../context.ts';
import { giveWay } from '../fairness/give-way.ts';
import { claimJob, listDueJobs } from './leases.ts';
import type { JobKind } from './queue.ts';
import { runJob } from './run-job.ts';
import { createShares } from './shares.ts';

/** How a lane reports to its runner. */
interface Runner {
  /** Takes all work that the lane starts, and deals with its failure. */
  track(work: Promise<void>): void;
  countRun(): void;
}

/** Runs jobs of these kinds, `width` at a time. Gives the function that makes it look for those that are due. */
export function openLane(ctx: Context, kinds: JobKind[], width: number, { track, countRun }: Runner): () => void {
  const names = kinds.map(({ name }) => name);
  const shares = createShares<{ key: string; kind: JobKind; subject: string }>(width);
  /** The jobs that wait or run here. One that is scheduled again while it runs is found once that run has ended. */
  const known = new Set<string>();

  const findDueJobs = oneAtATime(async () => {
    for await (const { kind: name, subject } of listDueJobs(ctx, names)) {
      await giveWay();
      if (ctx.stopping.aborted) return;
      const key = `${name} ${subject}`;
      const kind = kinds.find((kind) => kind.name === name);
      if (!kind || known.has(key)) continue;
      // A job whose owner can't be found must not hide those after it. Its own run will report what is wrong.
      const owner = await kind.ownerOf?.(ctx, subject).catch(() => undefined);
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
      const run = claim.then((claimed) => claimed && runJob(ctx, job.kind, claimed).then(countRun));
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
