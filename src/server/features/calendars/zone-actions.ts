import { flatten } from '#core/availability/timeline.ts';
import { filledDays, joinBusy } from '#core/icalendar/all-day.ts';
import { ianaZone } from '#core/time/iana-zone.ts';
import { timeZoneChanged } from '#server/features/accounts/facts.ts';
import type { Context } from '#server/platform/context.ts';
import { on } from '#server/platform/facts.ts';
import { publish } from '#server/platform/realtime/emit.ts';
import { listCommitmentsOfSource, listSources, readSplitBusy, saveSource, saveSplitBusy } from './queries.ts';
import type { SourceRow } from './rows.ts';
import { storeBusyTime } from './store.ts';
import { planSyncAtOnce } from './sync-actions.ts';

/**
 * Keeps all-day events on their dates. Doing it now, and not at each read, keeps reads of availability as fast for
 * everyone.
 */
export const moveCalendars = on(timeZoneChanged, async (ctx, { user: owner, formerZone }) => {
  for (const source of await listSources(ctx.db, [owner.id])) {
    if (source.kind !== 'file') await readAgain(ctx, source);
    else await moveFile(ctx, source.isSplit ? source : await guessDays(ctx, source, formerZone), owner.timeZone);
  }
  publish(ctx, [owner.id], 'calendars');
});

async function readAgain(ctx: Context, source: SourceRow): Promise<void> {
  // These providers must be left alone for now. Their next good sync will use the new zone.
  if (source.state === 'reconnect' || source.problem === 'throttled') return;
  // The new revision voids a sync that is under way in the former zone.
  await saveSource(ctx.db, { ...source, revision: source.revision + 1 });
  await planSyncAtOnce(ctx, source);
}

async function moveFile(ctx: Context, file: SourceRow, timeZone: string): Promise<void> {
  const split = await readSplitBusy(ctx.db, file.id);
  if (split.days.length === 0) return;
  const busy = joinBusy(split, ianaZone(timeZone), { start: file.coversFrom, end: file.coversTo });
  // A moved day is no new booking, so it must not undo a "free" mark that was set over it since the import.
  await storeBusyTime(ctx, file, busy, file.syncedAt);
}

/**
 * For a file that came without a word on its all-day events. A date that it fills may be an all-day event or a long
 * timed one, so it is kept both ways: on its date, and at its instants. Neither can then show as free.
 */
async function guessDays(ctx: Context, file: SourceRow, timeZone: string): Promise<SourceRow> {
  const timed = flatten(await listCommitmentsOfSource(ctx.db, file.id));
  const days = filledDays(timed, ianaZone(timeZone));
  await saveSplitBusy(ctx.db, file.id, { timed, days });
  const guessed: SourceRow = { ...file, isSplit: 1, guessedIn: days.length > 0 ? timeZone : null };
  await saveSource(ctx.db, guessed);
  return guessed;
}
