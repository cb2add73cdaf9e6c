import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { MAX_SOURCES } from '#contract/limits.ts';
import { sourceWindow } from '#core/availability/horizon.ts';
import type { Instant } from '#core/time/instant.ts';
import { hullOf } from '#core/time/interval.ts';
import type { Context } from '#server/platform/context.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import { createTurns } from '#server/platform/fairness/turns.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import { perApp } from '#server/platform/per-app.ts';
import { publish } from '#server/platform/realtime/emit.ts';
import { type BusyDraft, draftBusyTime, type NewTimes } from './busy-draft.ts';
import { listParts } from './busy-queries.ts';
import { layerOf } from './coverage.ts';
import { deleteSource, listSources, saveSource } from './queries.ts';
import { watchSource } from './reminders.ts';
import type { SourceRow } from './rows.ts';

export interface SourceChange extends NewTimes {
  /** The source as it will be stored. */
  source: SourceRow;
  isRemoved?: boolean;
  /** Runs in the transaction that saves the change. */
  alsoSave?(ctx: Context): Promise<void>;
}

/** Says what to change, given the person's sources as they stand. It must write nothing, as it may be asked twice. */
type Decide<Change> = (sources: SourceRow[], ctx: Context) => Change | Promise<Change>;

/** A draft can hold 25 MB, so few are made at once. One person's are made one at a time, or each would outdate the next. */
const draftTurns = perApp(() => createTurns({ capacity: 3, share: 1 }));

/**
 * Every change to a source goes through here. It is worked out before its transaction, which would hold up other
 * people's writes. The person's pages are then told, and so is everyone who can see a difference.
 */
export function changeSource<Change extends SourceChange | undefined>(
  ctx: Context,
  userId: string,
  decide: Decide<Change>,
): Promise<Change> {
  return draftTurns(ctx).run(userId, async () => {
    const early = await draftChange(ctx, userId, decide);
    if (!early.change) return early.change;
    return inTransaction(ctx, `calendars ${userId}`, async (ctx) => {
      // Another node may have changed this person's calendars meanwhile. The work is then done again, under the lock.
      const isCurrent = isDeepStrictEqual(early.basis, await readBasis(ctx, userId));
      const { change, basis, busy } = isCurrent ? early : await draftChange(ctx, userId, decide);
      if (change && busy) await saveChange(ctx, change, basis.sources, busy);
      return change;
    });
  });
}

/** Like `changeSource`, for a source that must still exist. */
export async function changeOwnSource(
  ctx: Context,
  { id, userId }: Pick<SourceRow, 'id' | 'userId'>,
  decide: (current: SourceRow, ctx: Context) => SourceChange | undefined | Promise<SourceChange | undefined>,
): Promise<SourceRow | undefined> {
  const change = await changeSource(ctx, userId, (sources, ctx) => {
    const current = sources.find((source) => source.id === id);
    return current && decide(current, ctx);
  });
  return change?.source;
}

async function readBasis({ db }: Context, userId: string) {
  return { sources: await listSources(db, [userId]), parts: await listParts(db, userId) };
}

async function draftChange<Change extends SourceChange | undefined>(
  ctx: Context,
  userId: string,
  decide: Decide<Change>,
) {
  const basis = await readBasis(ctx, userId);
  const change = await decide(basis.sources, ctx);
  const busy = change && (await draftBusyTime(ctx, change.source, change.isRemoved ? { busy: [] } : change));
  return { basis, change, busy };
}

function saveChange(ctx: Context, change: SourceChange, sources: SourceRow[], busy: BusyDraft): Promise<void> {
  const { source, isRemoved } = change;
  const before = sources.find(({ id }) => id === source.id);
  const range = rangeOfChange(before, isRemoved ? undefined : source, busy, ctx.clock.now());
  return ctx.ports.changeAvailability(ctx, { userIds: [source.userId], range }, async (ctx) => {
    publish(ctx, [source.userId], 'calendars');
    if (isRemoved) await deleteSource(ctx.db, source);
    else {
      await watchSource(ctx, source, before);
      await saveSource(ctx.db, source);
    }
    await busy.save(ctx);
    await change.alsoSave?.(ctx);
  });
}

/** Most syncs change a week or nothing, and only that is compared. A change of coverage can show on any day. */
function rangeOfChange(before: SourceRow | undefined, after: SourceRow | undefined, busy: BusyDraft, now: Instant) {
  if (!before || !after || before.placedIn !== after.placedIn) return undefined;
  if (!isDeepStrictEqual(layerOf(before, now), layerOf(after, now))) return undefined;
  if (busy.changedWeeks.length > 0) return hullOf(busy.changedWeeks);
  const { start } = sourceWindow(now);
  return { start, end: start };
}

type Identity = Pick<SourceRow, 'kind' | 'accountKey'>;

/** Finds the source that a new one replaces, by its account or else by `replacesId`. Enforces `MAX_SOURCES`. */
export function findReplaced(sources: SourceRow[], wanted: Identity, replacesId?: string): SourceRow | undefined {
  const sameKind = sources.filter(({ kind }) => kind === wanted.kind);
  const replaced =
    sameKind.find(({ accountKey }) => accountKey === wanted.accountKey) ?? sameKind.find(({ id }) => id === replacesId);
  if (!replaced && sources.length >= MAX_SOURCES) throw new ApiError('too_many_sources', { limit: MAX_SOURCES });
  return replaced;
}

/** The fields that a new source takes over from the one that it replaces, if there is one. */
export function inPlaceOf(replaced: SourceRow | undefined, now: Instant) {
  const { id = randomUUID(), createdAt = now, revision = 0 } = replaced ?? {};
  return { id, createdAt, revision: revision + 1 };
}
