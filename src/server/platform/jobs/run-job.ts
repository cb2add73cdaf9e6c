import { HOUR, SECOND } from '#core/time/instant.ts';
import type { Context } from '../context.ts';
import { backOff } from './back-off.ts';
import { type Claimed, deleteClaimed, LEASE_TIME, updateClaimed } from './leases.ts';
import { type JobKind, RetryLater } from './queue.ts';

const RETRY = { first: 10 * SECOND, longest: HOUR };

/** Runs a claimed job and keeps its lease meanwhile. Then it deletes the job, or sets the time of its next attempt. */
export async function runJob(ctx: Context, kind: JobKind, job: Claimed): Promise<void> {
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
