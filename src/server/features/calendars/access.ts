import type { Commitment } from '#core/availability/schedule.ts';
import type { Interval } from '#core/time/interval.ts';
import type { Context } from '#server/platform/context.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { orNotFound } from '#server/platform/http/api-error.ts';
import { type Proof, proven } from '#server/platform/proof.ts';
import { listParts, readCommitments, readTimes } from './busy-queries.ts';
import { listSources } from './queries.ts';
import type { Part, SourceRow } from './rows.ts';

export type OwnSource = Proof<'OwnSource', SourceRow>;

export async function accessSources(ctx: Context, user: UserRow): Promise<OwnSource[]> {
  return (await listSources(ctx.db, [user.id])).map((source) => proven(source));
}

export async function accessSource(ctx: Context, user: UserRow, id: string): Promise<OwnSource> {
  return orNotFound((await accessSources(ctx, user)).find((source) => source.id === id));
}

/** The busy time of the person's own calendars, without their marks, buffer or plans. It may overlap and repeat. */
export async function accessOwnBusyTime(
  ctx: Context,
  user: Pick<UserRow, 'id'>,
  range: Interval,
): Promise<Commitment[]> {
  return (await readCommitments(ctx.db, [user.id], range))(user.id);
}

/** Some parts of each of the person's sources, for their export. Each is loaded only when it is asked for. */
export async function accessOwnParts(ctx: Context, user: UserRow, wanted: Part[]) {
  const parts = (await listParts(ctx.db, user.id)).filter(({ part }) => wanted.includes(part));
  return parts.map(({ sourceId, part, count }) => ({
    sourceId,
    part,
    count,
    load: () => readTimes(ctx.db, sourceId, part),
  }));
}
