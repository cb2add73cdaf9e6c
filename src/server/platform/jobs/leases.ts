import { randomUUID } from 'node:crypto';
import { MINUTE } from '#core/time/instant.ts';
import type { Context } from '../context.ts';
import { deleteBy, updateBy } from '../db/by-key.ts';
import type { JobRow } from '../db/rows.ts';

/** Claiming a job postpones it by this long. If the process dies, the job simply comes due again. */
export const LEASE_TIME = MINUTE;

export type Claimed = JobRow & { lease: string };

export type JobKey = Pick<JobRow, 'kind' | 'subject'>;

const JOBS_PER_QUERY = 500;

/** Lists the jobs that are due, oldest first. It reads them a page at a time, as there may be very many. */
export async function* listDueJobs({ db, clock }: Context, kinds: string[]): AsyncGenerator<JobKey> {
  const firstPage = db
    .selectFrom('jobs')
    .select(['runAt', 'kind', 'subject'])
    .where('kind', 'in', kinds)
    .where('runAt', '<=', clock.now())
    .orderBy('runAt')
    .orderBy('kind')
    .orderBy('subject')
    .limit(JOBS_PER_QUERY);
  for (let query = firstPage; ; ) {
    const page = await query.execute();
    yield* page;
    const last = page[JOBS_PER_QUERY - 1];
    if (!last) return;
    query = firstPage.where(({ eb, refTuple, tuple }) =>
      eb(refTuple('runAt', 'kind', 'subject'), '>', tuple(last.runAt, last.kind, last.subject)),
    );
  }
}

/** Gives undefined if the job is no longer due, as when another node claimed it first. */
export async function claimJob({ db, clock }: Context, { kind, subject }: JobKey): Promise<Claimed | undefined> {
  const [now, lease] = [clock.now(), randomUUID()];
  const [job] = await db
    .updateTable('jobs')
    .set((row) => ({ lease, runAt: now + LEASE_TIME, attempts: row('attempts', '+', 1) }))
    .where((row) => row.and({ kind, subject }))
    .where('runAt', '<=', now)
    .returningAll()
    .execute();
  return job && { ...job, lease };
}

/** These two do nothing if the job has since been scheduled again or claimed by another worker. */
export const updateClaimed = updateBy('jobs', 'kind', 'subject', 'lease');
export const deleteClaimed = deleteBy('jobs', 'kind', 'subject', 'lease');
