import type { Schedule } from '#core/availability/schedule.ts';
import type { Interval } from '#core/time/interval.ts';
import type { Context } from '#server/platform/context.ts';
import { byUser } from '#server/platform/db/by-user.ts';
import { readCommitments } from './busy-queries.ts';
import { isMisplaced, layerOf } from './coverage.ts';
import { listCoverages } from './queries.ts';

/** What calendars add to each person's schedule. No sharing rule is applied, so the import rules allow one caller. */
export async function loadCalendarLayers(ctx: Context, userIds: string[], range: Interval) {
  const now = ctx.clock.now();
  const sourcesOf = byUser(await listCoverages(ctx.db, userIds));
  const commitmentsOf = await readCommitments(ctx.db, userIds, range);
  return (userId: string, timeZone: string): Pick<Schedule, 'sources' | 'commitments'> => ({
    sources: sourcesOf(userId).map((source) => {
      const layer = layerOf(source, now);
      return isMisplaced(source, timeZone) ? { ...layer, isStale: true } : layer;
    }),
    commitments: commitmentsOf(userId),
  });
}
