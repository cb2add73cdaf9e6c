import type { Context } from '../context.ts';

/** Name the parameter `ctx`, so that it shadows the outer one. Using the outer connection would deadlock SQLite. */
type Work<T> = (ctx: Context) => Promise<T>;

type Effects = NonNullable<Context['effects']>;

const MAX_ATTEMPTS = 4;

/**
 * Runs `work` atomically, after other holders of these locks. Called inside a transaction, it joins that one.
 *
 * If it loses a race, as with the deletion of a row that it refers to, `work` runs again and sees what won. So `work`
 * must change nothing but the database. Anything else belongs in `afterCommit`.
 */
export async function inTransaction<T>(ctx: Context, locks: string | string[], work: Work<T>): Promise<T> {
  if (ctx.db.isTransaction) {
    // Locks are taken in sorted order, so that two transactions never wait for each other.
    await ctx.engine.lock(ctx.db, [...new Set([locks].flat())].sort());
    return work(ctx);
  }
  const { result, effects } = await retryingRaces(ctx, (ctx) => commit(ctx, locks, work));
  await runEffects(ctx, effects);
  return result;
}

async function commit<T>(ctx: Context, locks: string | string[], work: Work<T>) {
  const effects: Effects = [];
  return {
    result: await ctx.db.transaction().execute((db) => inTransaction({ ...ctx, db, effects }, locks, work)),
    effects,
  };
}

async function retryingRaces<T>(ctx: Context, work: Work<T>): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await work(ctx);
    } catch (error) {
      if (attempt === MAX_ATTEMPTS || !ctx.engine.isLostRace(error)) throw error;
    }
  }
}

async function runEffects(ctx: Context, effects: Effects): Promise<void> {
  await Promise.all(effects.map((effect) => effect(ctx)));
}

/** Runs `work` now, and holds back its frames until the function that this gives is called. */
export async function holdEffects(ctx: Context, work: Work<void>): Promise<() => Promise<void>> {
  const effects: Effects = [];
  await work({ ...ctx, effects });
  return () => runEffects(ctx, effects);
}

/** Runs `effect` after the commit, or at once if there is no transaction. After a rollback it never runs. */
export function afterCommit(ctx: Context, effect: () => void): void {
  if (ctx.effects) ctx.effects.push(effect);
  else effect();
}

/**
 * Moves long work out of a transaction, which would hold up every other write. `work` runs after the commit, outside
 * the transaction, and the caller of `inTransaction` waits for it. A crash can lose it, and a failure is only logged.
 * Like a transaction, it runs again if it loses a race, so it must be safe to repeat.
 */
export async function followUp(ctx: Context, work: Work<void>): Promise<void> {
  if (!ctx.effects) return work(ctx);
  ctx.effects.push((ctx) =>
    retryingRaces(ctx, work).catch((err: unknown) => ctx.log.error({ err }, 'a follow-up failed')),
  );
}

/** Runs several reads against one snapshot of the database, whatever is written meanwhile. */
export function inSnapshot<T>(ctx: Context, work: Work<T>): Promise<T> {
  if (ctx.db.isTransaction) return work(ctx);
  const snapshot = ctx.db.transaction().setAccessMode('read only').setIsolationLevel('repeatable read');
  return snapshot.execute((db) => work({ ...ctx, db }));
}
