import { unpack } from '#core/availability/packed.ts';
import { flatten } from '#core/availability/timeline.ts';
import { filledDays, joinBusy } from '#core/icalendar/all-day.ts';
import { ianaZone } from '#core/time/iana-zone.ts';
import { SECOND } from '#core/time/instant.ts';
import { timeZoneChanged } from '#server/features/accounts/facts.ts';
import type { Context } from '#server/platform/context.ts';
import { followUp, inTransaction } from '#server/platform/db/transaction.ts';
import { on } from '#server/platform/facts.ts';
import { giveWay } from '#server/platform/fairness/give-way.ts';
import { cancelJob, type JobKind, scheduleJob } from '#server/platform/jobs/queue.ts';
import { readTimes } from './busy-queries.ts';
import { isMisplaced } from './coverage.ts';
import { findOwnerOf, listSources } from './queries.ts';
import type { SourceRow } from './rows.ts';
import { changeOwnSource, type SourceChange } from './store.ts';
import { planSyncAtOnce } from './sync-actions.ts';

/**
 * Keeps all-day events on their dates when their owner changes zone. They are moved once, here, so that reads of
 * availability do not have to place them each time.
 */
export const moveJob: JobKind = {
  name: 'move calendars',
  lane: 'sync',
  ownerOf: async (_, userId) => ({ userId }),
  async run(ctx, userId) {
    for (const source of await listSources(ctx.db, [userId])) {
      await changeOwnSource(ctx, source, (current, ctx) =>
        current.kind === 'file' ? moveFile(ctx, current) : readAgain(current),
      );
    }
  },
};

/** The job is for a crash, so it leaves time for `moveNow` to finish. */
export function planMove(ctx: Context, userId: string): Promise<void> {
  return scheduleJob(ctx, moveJob.name, userId, ctx.clock.now() + 30 * SECOND);
}

export async function needsMoving({ db }: Context, userId: string): Promise<boolean> {
  const { timeZone } = await findOwnerOf(db, { userId });
  return (await listSources(db, [userId])).some((source) => isMisplaced(source, timeZone));
}

export async function moveNow(ctx: Context, userId: string): Promise<void> {
  await moveJob.run(ctx, userId);
  await inTransaction(ctx, `availability ${userId}`, async (ctx) => {
    // If the zone has changed again meanwhile, the job now belongs to that change.
    if (!(await needsMoving(ctx, userId))) await cancelJob(ctx, moveJob.name, userId);
  });
}

/** Large calendars take too long to move inside the transaction. Until a file has moved, free time shows as unknown. */
export const moveCalendars = on(timeZoneChanged, async (ctx, { user }) => {
  await planMove(ctx, user.id);
  await followUp(ctx, (ctx) => moveNow(ctx, user.id));
});

function readAgain(source: SourceRow): SourceChange | undefined {
  // A provider that refused us or asked us to wait is not called now. Its next sync will use the new zone.
  if (source.state === 'reconnect' || source.problem === 'throttled') return undefined;
  // The new revision makes a sync that is under way in the former zone discard its result.
  return { source: { ...source, revision: source.revision + 1 }, alsoSave: (ctx) => planSyncAtOnce(ctx, source) };
}

async function moveFile(ctx: Context, file: SourceRow): Promise<SourceChange | undefined> {
  const { timeZone } = await findOwnerOf(ctx.db, file);
  if (!isMisplaced(file, timeZone)) return undefined;
  const guess = file.isSplit ? undefined : await guessDays(ctx, file, file.placedIn);
  const days = guess?.split.days ?? unpack(await readTimes(ctx.db, file.id, 'days'));
  const source = { ...(guess?.source ?? file), placedIn: days.length > 0 ? timeZone : null };
  if (days.length === 0) return { source };
  const timed = guess?.split.timed ?? unpack(await readTimes(ctx.db, file.id, 'timed'));
  await giveWay(ctx);
  const busy = joinBusy({ timed, days }, ianaZone(timeZone), { start: file.coversFrom, end: file.coversTo });
  // A moved day is no new booking, so it must not undo a "free" mark that was set over it since the import.
  return { source, split: guess?.split, busy, knownSince: file.syncedAt };
}

/**
 * Handles a file whose import did not list its all-day events. A fully busy date may be an all-day event or a long
 * timed one, so it is kept both on its date and at its instants. Neither can then show as free.
 */
async function guessDays(ctx: Context, file: SourceRow, timeZone: string) {
  const timed = flatten(unpack(await readTimes(ctx.db, file.id, 'busy')));
  await giveWay(ctx);
  const days = filledDays(timed, ianaZone(timeZone));
  const source: SourceRow = { ...file, isSplit: 1, guessedIn: days.length > 0 ? timeZone : null };
  return { source, split: { timed, days } };
}
