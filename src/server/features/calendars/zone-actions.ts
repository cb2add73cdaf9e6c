import { flatten } from '#core/availability/timeline.ts';
import { filledDays, joinBusy } from '#core/icalendar/all-day.ts';
import { ianaZone } from '#core/time/iana-zone.ts';
import { DAY } from '#core/time/instant.ts';
import { timeZoneChanged } from '#server/features/accounts/facts.ts';
import type { Context } from '#server/platform/context.ts';
import { on } from '#server/platform/facts.ts';
import { publish } from '#server/platform/realtime/emit.ts';
import { hashToken } from '#server/platform/tokens.ts';
import {
  findSource,
  listCommitmentsOfSource,
  listFilesWithZones,
  listSources,
  readSplitBusy,
  saveSource,
  saveSplitBusy,
} from './queries.ts';
import type { SourceRow } from './rows.ts';
import { storeBusyTime, storeSource, withCalendarsOf } from './store.ts';
import { planSyncAtOnce } from './sync-actions.ts';

/**
 * Keeps all-day events on their dates when their owner changes zone. They are moved once, here, so that reads of
 * availability do not have to place them each time.
 */
export const moveCalendars = on(timeZoneChanged, async (ctx, { user: owner, formerZone }) => {
  for (const source of await listSources(ctx.db, [owner.id])) {
    if (source.kind !== 'file') await readAgain(ctx, source);
    else await moveFile(ctx, source.isSplit ? source : await guessDays(ctx, source, formerZone), owner.timeZone);
  }
  publish(ctx, [owner.id], 'calendars');
});

async function readAgain(ctx: Context, source: SourceRow): Promise<void> {
  // A provider that refused us or asked us to wait is not called now. Its next sync will use the new zone.
  if (source.state === 'reconnect' || source.problem === 'throttled') return;
  // The new revision makes a sync that is under way in the former zone discard its result.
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
 * Handles a file whose import did not list its all-day events. A fully busy date may be an all-day event or a long
 * timed one, so it is kept both on its date and at its instants. Neither can then show as free.
 */
async function guessDays(ctx: Context, file: SourceRow, timeZone: string): Promise<SourceRow> {
  const timed = flatten(await listCommitmentsOfSource(ctx.db, file.id));
  const days = filledDays(timed, ianaZone(timeZone));
  await saveSplitBusy(ctx.db, file.id, { timed, days });
  const guessed: SourceRow = { ...file, isSplit: 1, guessedIn: days.length > 0 ? timeZone : null };
  await saveSource(ctx.db, guessed);
  return guessed;
}

/** Release 0.1.0 kept no fingerprint. It used the runtime's rules, which may have lacked the changes of 2026 in these zones. */
const CHANGED_IN_2026 = new Set(
  [
    ['America/Vancouver', 'Canada/Pacific'],
    ['America/Edmonton', 'America/Yellowknife', 'Canada/Mountain', 'America/Inuvik'],
    ['America/Winnipeg', 'America/Rainy_River', 'Canada/Central'],
    ['America/Havana', 'Cuba'],
    ['Africa/Casablanca', 'Africa/El_Aaiun'],
  ].flat(),
);

type Dated = Pick<SourceRow, 'syncedAt' | 'coversTo'>;

/** Gives a zone's name, and a digest of its offset on each day that the file covers. */
export function fingerprintZone(timeZone: string, { syncedAt, coversTo }: Dated): string {
  const zone = ianaZone(timeZone);
  const length = Math.ceil((coversTo - syncedAt) / DAY);
  const offsets = Array.from({ length }, (_, day) => zone.offsetAt(syncedAt + day * DAY));
  return `${timeZone} ${hashToken(offsets.join())}`;
}

function wasReadWithOtherRules(file: Dated & { fingerprint: string | null; timeZone: string }): boolean {
  if (file.fingerprint === null) return CHANGED_IN_2026.has(file.timeZone);
  const [zoneThen = file.timeZone] = file.fingerprint.split(' ');
  return fingerprintZone(zoneThen, file) !== file.fingerprint;
}

/**
 * A file can't be read again under new zone rules, because only its intervals are kept. If the rules of its owner's
 * zone have changed, it may be an hour off. Their free time is then unknown until they replace or confirm the file.
 */
export async function doubtFilesOfChangedZones(ctx: Context): Promise<void> {
  for (const { id, userId, timeZone } of (await listFilesWithZones(ctx.db)).filter(wasReadWithOtherRules)) {
    await withCalendarsOf(ctx, userId, async (ctx) => {
      const file = await findSource(ctx.db, { id });
      if (!file) return;
      // With the new fingerprint, the next update does not ask about the same change again.
      const fingerprint = fingerprintZone(timeZone, file);
      await storeSource(ctx, { ...file, fingerprint, state: 'reconnect', problem: 'zone_rules_changed' });
    });
  }
}
