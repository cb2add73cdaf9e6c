import type { Preference } from '#contract/notifications/kinds.ts';
import { cache } from '#web/lib/api/cache.ts';
import { preferencesQuery } from './queries.ts';

/** Whether news of this kind may interrupt the person. If their preferences can't be read, the answer is no. */
export async function isWanted(kind: Preference): Promise<boolean> {
  const preferences = await cache.fetchQuery(preferencesQuery).catch(() => undefined);
  return preferences?.[kind] ?? false;
}
