import type { Preference } from '#contract/notifications/kinds.ts';
import { cache } from '#web/lib/api/cache.ts';
import { preferencesQuery } from './queries.ts';

/** Whether news of this kind may interrupt. When the preferences can't be read, it stays quiet. */
export async function isWanted(kind: Preference): Promise<boolean> {
  const preferences = await cache.fetchQuery(preferencesQuery).catch(() => undefined);
  return preferences?.[kind] ?? false;
}
