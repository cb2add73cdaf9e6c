import { sql } from 'kysely';
import { vi } from 'vitest';
import { inTransaction } from '#server/platform/db/transaction.ts';

async function isAnyoneWaiting({ db }) {
  const waiting = sql`select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
  return (await waiting.execute(db)).rows.length > 0;
}

/**
 * Forces the worst order of a race. `change` is made in a transaction, and `send` then starts a request. The
 * transaction commits only once that request has ended or is waiting for it.
 */
export async function overlap({ ctx: outside }, change, send) {
  const { reply } = await inTransaction(outside, [], async (ctx) => {
    await change(ctx);
    let hasEnded = false;
    const reply = send().finally(() => {
      hasEnded = true;
    });
    // On SQLite there is nothing to wait for: the request can't start, as there is only one connection.
    if (ctx.config.databaseUrl) await vi.waitUntil(() => hasEnded || isAnyoneWaiting(outside), 20_000);
    return { reply };
  });
  return reply;
}
