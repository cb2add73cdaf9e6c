import { ianaZone } from '#core/time/iana-zone.ts';
import type { Context } from '#server/platform/context.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { orNotFound } from '#server/platform/http/api-error.ts';
import { type Proof, proven } from '#server/platform/proof.ts';
import { listRangeMarks } from './mark-queries.ts';
import { type PlacedRangeMark, placeRangeMark } from './placed-marks.ts';

export type OwnRangeMark = Proof<'OwnRangeMark', PlacedRangeMark>;

/** A person's marked ranges that have not ended, soonest first. */
export async function accessRangeMarks(ctx: Context, user: UserRow): Promise<OwnRangeMark[]> {
  const now = ctx.clock.now();
  return (await listRangeMarks(ctx.db, [user.id], now))
    .map((mark) => placeRangeMark(ianaZone(user.timeZone), mark))
    .filter(({ end }) => end > now)
    .sort((a, b) => a.start - b.start || a.setAt - b.setAt)
    .map((mark) => proven(mark));
}

export async function accessRangeMark(ctx: Context, user: UserRow, id: string): Promise<OwnRangeMark> {
  return orNotFound((await accessRangeMarks(ctx, user)).find((mark) => mark.id === id));
}
