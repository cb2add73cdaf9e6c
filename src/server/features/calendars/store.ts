import { randomUUID } from 'node:crypto';
import { MAX_SOURCES } from '#contract/limits.ts';
import { dateCommitments } from '#core/availability/known-since.ts';
import type { Commitment } from '#core/availability/schedule.ts';
import type { BusyStatus } from '#core/availability/status.ts';
import type { Timeline } from '#core/availability/timeline.ts';
import type { Instant } from '#core/time/instant.ts';
import type { Context } from '#server/platform/context.ts';
import { announce } from '#server/platform/facts.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import { publish } from '#server/platform/realtime/emit.ts';
import { busyTimeChanged } from './facts.ts';
import {
  deleteCommitments,
  findSource,
  insertCommitments,
  listCommitmentsOfSource,
  listSources,
  saveSource,
} from './queries.ts';
import { watchSource } from './reminders.ts';
import type { SourceRow } from './rows.ts';

type NewSource = Omit<SourceRow, 'id' | 'revision' | 'createdAt'>;

/** Runs a change to a person's calendars in one transaction, then tells their pages and those who see the change. */
export function withCalendarsOf<T>(ctx: Context, userId: string, work: (ctx: Context) => Promise<T>): Promise<T> {
  return ctx.ports.changeAvailability(ctx, { userIds: [userId] }, (ctx) => {
    publish(ctx, [userId], 'calendars');
    return work(ctx);
  });
}

/** Finds the source that a new one replaces, by its account or else by `replacesId`. Enforces `MAX_SOURCES`. */
export async function findReplaced(
  ctx: Context,
  wanted: Pick<SourceRow, 'userId' | 'kind' | 'accountKey'>,
  replacesId?: string,
) {
  const sources = await listSources(ctx.db, [wanted.userId]);
  const sameKind = sources.filter(({ kind }) => kind === wanted.kind);
  const replaced =
    sameKind.find(({ accountKey }) => accountKey === wanted.accountKey) ?? sameKind.find(({ id }) => id === replacesId);
  if (!replaced && sources.length >= MAX_SOURCES) throw new ApiError('too_many_sources', { limit: MAX_SOURCES });
  return replaced;
}

export async function addOrReplace(ctx: Context, fresh: NewSource, busy: Timeline<BusyStatus>, replacesId?: string) {
  const replaced = await findReplaced(ctx, fresh, replacesId);
  const { id = randomUUID(), createdAt = ctx.clock.now(), revision = 0 } = replaced ?? {};
  return storeSource(ctx, { ...fresh, id, createdAt, revision: revision + 1 }, busy);
}

export async function storeSource(ctx: Context, source: SourceRow, busy?: Timeline<BusyStatus>): Promise<SourceRow> {
  await watchSource(ctx, source, await findSource(ctx.db, source));
  await saveSource(ctx.db, source);
  if (busy) await storeBusyTime(ctx, source, busy, ctx.clock.now());
  return source;
}

/** Busy time that the source did not have before is recorded as booked at `knownSince`. */
export async function storeBusyTime(ctx: Context, source: SourceRow, busy: Timeline<BusyStatus>, knownSince: Instant) {
  const previous = await listCommitmentsOfSource(ctx.db, source.id);
  const next = dateCommitments(busy, previous, knownSince);
  // Most syncs change a few intervals or none, so only the difference is written.
  const [added, removed] = [without(next, previous), without(previous, next)];
  await deleteCommitments(ctx.db, source.id, removed);
  await insertCommitments(ctx.db, source.id, added);
  if (added.length + removed.length > 0) await announce(ctx, busyTimeChanged, { userId: source.userId });
}

function without(commitments: Commitment[], others: Commitment[]): Commitment[] {
  const byEnd = new Map(others.map((other) => [other.end, other]));
  return commitments.filter(({ start, end, status, knownSince }) => {
    const other = byEnd.get(end);
    return other?.start !== start || other.status !== status || other.knownSince !== knownSince;
  });
}
