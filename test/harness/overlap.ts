import { sql } from 'kysely';
import { vi } from 'vitest';
import { inTransaction } from '#server/platform/db/transaction.ts';

async function isAnyoneWaiting({ db }) {
  const waiting = sql`select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
  return (await waiting.execute(db)).rows.length > 0;
}

/** A race at its worst: `send` starts once `change` is made, which commits only when that request has ended or waits for it. */
export async function overlap({ ctx: outside }, change, send) {
  const { reply } = await inTransaction(outside, [], async (ctx) => {
    await change(ctx);
    let hasEnded = false;
    const reply = send().finally(() => {
      hasEnded = true;
    });
    // On SQLite the request can't start, as there is one connection.
    if (ctx.config.databaseUrl) await vi.waitUntil(() => hasEnded || isAnyoneWaiting(outside), 20_000);
    return { reply };
  });
  return reply;
}
