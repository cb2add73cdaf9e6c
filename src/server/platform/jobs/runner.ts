import { HOUR, SECOND } from '#core/time/instant.ts';
import type { Context } from '../context.ts';
import { backOff } from './back-off.ts';
import { type Claimed, claimDueJob, deleteClaimed, LEASE_TIME, updateClaimed } from './leases.ts';
import { type JobKind, RetryLater } from './queue.ts';

/** Jobs mostly wait on the network, and one slow server must not hold up the rest. */
const WORKERS = 4;
const RETRY = { first: 10 * SECOND, longest: HOUR };

export interface JobRunner {
  /** Resolves once nothing is due and nothing runs. */
  drain(): Promise<void>;
}

/** Looks for due jobs every `pollInterval` until the app stops. */
export function startJobs(ctx: Context, kinds: JobKind[], pollInterval: number): JobRunner {
  const workers = new Set<Promise<void>>();
  const names = kinds.map(({ name }) => name);

  async function work(): Promise<void> {
    while (!ctx.stopping.aborted) {
      const job = await claimDueJob(ctx, names);
      const kind = kinds.find(({ name }) => name === job?.kind);
      if (!job || !kind) return;
      // More jobs may be due, so start another worker to look.
      addWorker();
      await runJob(ctx, kind, job);
    }
  }

  function addWorker(): void {
    if (workers.size >= WORKERS) return;
    const worker: Promise<void> = work()
      .catch((err: unknown) => ctx.log.error({ err }, 'the jobs table cannot be reached'))
      .finally(() => workers.delete(worker));
    workers.add(worker);
  }

  const timer = setInterval(addWorker, pollInterval);
  ctx.stopping.addEventListener('abort', () => clearInterval(timer));
  return {
    async drain() {
      addWorker();
      while (workers.size > 0) await Promise.all(workers);
    },
  };
}

async function runJob(ctx: Context, kind: JobKind, job: Claimed): Promise<void> {
  // A renewal that fails only risks a second run, which jobs allow.
  const renew = () => updateClaimed(ctx.db, job, { runAt: ctx.clock.now() + LEASE_TIME }).catch(() => {});
  const renewal = setInterval(renew, LEASE_TIME / 3);
  try {
    await kind.run(ctx, job.subject).finally(() => clearInterval(renewal));
    await deleteClaimed(ctx.db, job);
  } catch (err) {
    const isOurFault = !(err instanceof RetryLater);
    if (!ctx.stopping.aborted) {
      ctx.log[isOurFault ? 'error' : 'warn']({ err, kind: job.kind, attempts: job.attempts }, 'a job failed');
    }
    if (job.attempts >= (kind.maxAttempts ?? Infinity)) {
      await kind.giveUp?.(ctx, job.subject);
      return deleteClaimed(ctx.db, job);
    }
    const delay = Math.max(backOff(job.attempts, RETRY), isOurFault ? 0 : err.delay);
    await updateClaimed(ctx.db, job, { runAt: ctx.clock.now() + delay });
  }
}
