import { ianaZone } from '#core/time/iana-zone.ts';
import { DAY } from '#core/time/instant.ts';
import type { Context } from '#server/platform/context.ts';
import { hashToken } from '#server/platform/tokens.ts';
import { listFilesWithZones } from './queries.ts';
import type { SourceRow } from './rows.ts';
import { changeOwnSource } from './store.ts';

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
  for (const doubted of (await listFilesWithZones(ctx.db)).filter(wasReadWithOtherRules)) {
    await changeOwnSource(ctx, doubted, (file) => {
      // With the new fingerprint, the next update does not ask about the same change again.
      const fingerprint = fingerprintZone(doubted.timeZone, file);
      return { source: { ...file, fingerprint, state: 'reconnect', problem: 'zone_rules_changed' } };
    });
  }
}
