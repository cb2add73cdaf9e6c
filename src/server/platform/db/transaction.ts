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
  const effects: Context['effects'] = [];
  const result = await ctx.db.transaction().execute((db) => inTransaction({ ...ctx, db, effects }, locks, work));
  await Promise.all(effects.map((effect) => effect(ctx)));
  return result;
}

/** Runs `effect` after the commit, or at once if there is no transaction. After a rollback it never runs. */
export function afterCommit(ctx: Context, effect: () => void): void {
  if (ctx.effects) ctx.effects.push(effect);
  else effect();
}

/**
 * Moves long work out of a transaction, which would hold up every other write. `work` runs after the commit, outside
 * the transaction, and the caller of `inTransaction` waits for it. A crash can lose it, and a failure is only logged.
 */
export async function followUp(ctx: Context, work: Work<void>): Promise<void> {
  if (!ctx.effects) return work(ctx);
  ctx.effects.push((ctx) => work(ctx).catch((err: unknown) => ctx.log.error({ err }, 'a follow-up failed')));
}

/** Runs several reads against one snapshot of the database, whatever is written meanwhile. */
export function inSnapshot<T>(ctx: Context, work: Work<T>): Promise<T> {
  if (ctx.db.isTransaction) return work(ctx);
  const snapshot = ctx.db.transaction().setAccessMode('read only').setIsolationLevel('repeatable read');
  return snapshot.execute((db) => work({ ...ctx, db }));
}
