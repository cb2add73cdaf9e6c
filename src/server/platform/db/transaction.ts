import type { Context } from '../context.ts';

/** Name the parameter `ctx`, so that it shadows the outer one. Using the outer connection would deadlock SQLite. */
type Work<T> = (ctx: Context) => Promise<T>;

/** Runs `work` atomically, after other holders of these locks. Called inside a transaction, it joins that one. */
export async function inTransaction<T>(ctx: Context, locks: string | string[], work: Work<T>): Promise<T> {
  if (ctx.db.isTransaction) {
    // Locks are taken in sorted order, so that two transactions never wait for each other.
    await ctx.engine.lock(ctx.db, [...new Set([locks].flat())].sort());
    return work(ctx);
  }
  const effects: (() => void)[] = [];
  const result = await ctx.db.transaction().execute((db) => inTransaction({ ...ctx, db, effects }, locks, work));
  for (const effect of effects) effect();
  return result;
}

/** Runs `effect` after the commit, or at once if there is no transaction. After a rollback it never runs. */
export function afterCommit(ctx: Context, effect: () => void): void {
  if (ctx.effects) ctx.effects.push(effect);
  else effect();
}

/** Runs several reads against one snapshot of the database, whatever is written meanwhile. */
export function inSnapshot<T>(ctx: Context, work: Work<T>): Promise<T> {
  if (ctx.db.isTransaction) return work(ctx);
  const snapshot = ctx.db.transaction().setAccessMode('read only').setIsolationLevel('repeatable read');
  return snapshot.execute((db) => work({ ...ctx, db }));
}
