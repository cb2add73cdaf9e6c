import { HOUR, MINUTE } from '#core/time/instant.ts';
import type { Context } from '#server/platform/context.ts';
import { backOff, jittered } from '#server/platform/jobs/back-off.ts';
import { cancelJob, type JobKind, scheduleJob } from '#server/platform/jobs/queue.ts';
import { perApp } from '#server/platform/per-app.ts';
import type { OwnSource } from './access.ts';
import { findConnection, hostOf, unsealConnection } from './connection.ts';
import { fetchSource } from './fetch-source.ts';
import { findOwnerOf, findSource } from './queries.ts';
import type { SourceRow } from './rows.ts';
import { changeOwnSource } from './store.ts';
import { asSyncFailure, needsReconnecting, SyncFailure } from './sync-failure.ts';

const SYNC_INTERVAL = 15 * MINUTE;
const RETRY = { first: 5 * MINUTE, longest: 2 * HOUR };
const LONGEST_WAIT_ON_REQUEST = 6 * HOUR;

export const syncJob: JobKind = {
  name: 'sync calendar',
  lane: 'sync',
  async ownerOf(ctx, sourceId) {
    const source = await findSource(ctx.db, { id: sourceId });
    return source && { userId: source.userId, host: hostOf(findConnection(ctx, source)) };
  },
  async run(ctx, sourceId) {
    const source = await findSource(ctx.db, { id: sourceId });
    if (source) await syncInTurn(ctx, source);
  },
};

/** A failure is not thrown: it is recorded on its source, which keeps its last good busy time. */
export async function syncNow(ctx: Context, sources: OwnSource[]): Promise<void> {
  await Promise.all(sources.filter(({ kind }) => kind !== 'file').map((source) => syncInTurn(ctx, source)));
}

/** The caller must be in the transaction that stores the source. */
export function planNextSync(ctx: Context, { id, state, failures }: SourceRow, retryAfter = 0): Promise<void> {
  if (state === 'reconnect') return cancelJob(ctx, syncJob.name, id);
  const delay = state === 'ok' ? jittered(SYNC_INTERVAL) : backOff(failures, RETRY);
  const asked = Math.min(retryAfter, LONGEST_WAIT_ON_REQUEST);
  return scheduleJob(ctx, syncJob.name, id, ctx.clock.now() + Math.max(delay, asked));
}

/** Use this when the last sync, or one that is under way, no longer gives the right answer. */
export function planSyncAtOnce(ctx: Context, { id }: SourceRow): Promise<void> {
  return scheduleJob(ctx, syncJob.name, id, ctx.clock.now());
}

/** By source: the sync that is under way on this node, and the one that will follow it. */
const syncsOf = perApp(() => new Map<string, { current: Promise<void>; next?: Promise<void> }>());

/**
 * Reads a source once at a time. A sync that is under way may have missed the latest change, so those who ask during
 * it share one more after it. If it fails, that failure is their answer too.
 */
function syncInTurn(ctx: Context, source: SourceRow): Promise<void> {
  const syncs = syncsOf(ctx);
  const underWay = syncs.get(source.id);
  if (!underWay) {
    const current = sync(ctx, source).finally(() => syncs.delete(source.id));
    syncs.set(source.id, { current });
    return current;
  }
  underWay.next ??= underWay.current.then(async () => {
    const latest = await findSource(ctx.db, source);
    if (latest && latest.failures <= source.failures) await syncInTurn(ctx, latest);
  });
  return underWay.next;
}

async function sync(ctx: Context, source: SourceRow): Promise<void> {
  const startedAt = ctx.clock.now();
  const outcome = await attempt(ctx, source);
  await changeOwnSource(ctx, source, (current) => {
    // During the fetch, the source may have been changed by its owner, or synced by a later request.
    if (current.revision !== source.revision || current.attemptedAt > startedAt) return undefined;
    if (outcome instanceof SyncFailure) {
      const failed = { ...withFailure(current, outcome), attemptedAt: startedAt };
      return { source: failed, alsoSave: (ctx) => planNextSync(ctx, failed, outcome.retryAfter) };
    }
    // This sync found no change, but it compared with a result that another sync has since replaced.
    if (!outcome.busy && current.fingerprint !== source.fingerprint) return undefined;
    const synced = { ...current, ...outcome.changes };
    return { source: synced, busy: outcome.busy, alsoSave: (ctx) => planNextSync(ctx, synced) };
  });
}

async function attempt(ctx: Context, source: SourceRow) {
  try {
    return await fetchSource(ctx, await findOwnerOf(ctx.db, source), unsealConnection(ctx, source), source);
  } catch (err) {
    ctx.stopping.throwIfAborted();
    const failure = asSyncFailure(err);
    if (failure) ctx.log.warn({ sourceId: source.id, kind: source.kind, problem: failure.problem }, 'a sync failed');
    else ctx.log.error({ sourceId: source.id, kind: source.kind, err }, 'a sync crashed');
    return failure ?? new SyncFailure('sync_crashed');
  }
}

/** Only a successful sync ends the `reconnect` state. A later outage must not make the source trusted again. */
function withFailure(source: SourceRow, { problem }: SyncFailure): SourceRow {
  const failures = source.failures + 1;
  if (needsReconnecting(problem)) return { ...source, state: 'reconnect', problem, failures };
  return source.state === 'reconnect' ? { ...source, failures } : { ...source, state: 'failing', problem, failures };
}
