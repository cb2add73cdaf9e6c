import { randomUUID } from 'node:crypto';
import { MINUTE } from '#core/time/instant.ts';
import type { Context } from '../context.ts';
import { deleteBy, updateBy } from '../db/by-key.ts';
import type { JobRow } from '../db/rows.ts';

/** Claiming a job postpones it by this long. If the process dies, the job simply comes due again. */
export const LEASE_TIME = MINUTE;

export type Claimed = JobRow & { lease: string };

export async function claimDueJob({ db, clock }: Context, kinds: string[]): Promise<Claimed | undefined> {
  for (;;) {
    const now = clock.now();
    const due = await db
      .selectFrom('jobs')
      .selectAll()
      .where('kind', 'in', kinds)
      .where('runAt', '<=', now)
      .orderBy('runAt')
      .limit(1)
      .executeTakeFirst();
    if (!due) return undefined;
    const claim = { lease: randomUUID(), runAt: now + LEASE_TIME, attempts: due.attempts + 1 };
    const { numUpdatedRows } = await db
      .updateTable('jobs')
      .set(claim)
      .where((row) => row.and({ kind: due.kind, subject: due.subject, runAt: due.runAt }))
      .executeTakeFirstOrThrow();
    // If no row changed, another worker claimed the job first.
    if (numUpdatedRows > 0) return { ...due, ...claim };
  }
}

/** These two do nothing if the job has since been scheduled again or claimed by another worker. */
export const updateClaimed = updateBy('jobs', 'kind', 'subject', 'lease');
export const deleteClaimed = deleteBy('jobs', 'kind', 'subject', 'lease');
