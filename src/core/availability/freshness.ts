import { DAY, HOUR, type Instant } from '../time/instant.ts';

const FILE_AGES_AFTER = 30 * DAY;
const FILE_STALE_AFTER = 60 * DAY;
const CONNECTION_STALE_AFTER = 24 * HOUR;

type Source = { kind: string; state: string; confirmedAt: Instant };

export type Freshness = 'fresh' | 'aging' | 'stale';

/** A file never syncs, so it is trusted for longer, counted from when its owner last confirmed that it is right. */
export function freshnessOf(source: Source, now: Instant): Freshness {
  const decay = nextDecayOf(source, now);
  if (source.state === 'reconnect' || decay === undefined) return 'stale';
  return source.kind === 'file' && decay > source.confirmedAt + FILE_AGES_AFTER ? 'aging' : 'fresh';
}

/** When the source next turns aging or stale, unless it is synced or confirmed first. Undefined once it is stale. */
export function nextDecayOf({ kind, confirmedAt }: Source, now: Instant): Instant | undefined {
  const ages = kind === 'file' ? [FILE_AGES_AFTER, FILE_STALE_AFTER] : [CONNECTION_STALE_AFTER];
  return ages.map((age) => confirmedAt + age).find((time) => time > now);
}
