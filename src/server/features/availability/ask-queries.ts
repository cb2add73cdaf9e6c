import { DAYS_BETWEEN_ASKS } from '#contract/limits.ts';
import { DAY, type Instant } from '#core/time/instant.ts';
import { upsertInto } from '#server/platform/db/by-key.ts';
import type { Database } from '#server/platform/db/engine.ts';

/** An ask holds the next one back for this long, and is then deleted. */
export const ASK_LIFETIME = DAYS_BETWEEN_ASKS * DAY;

export const saveAsks = upsertInto('availabilityAsks', ['userId', 'askedId']);

export async function listAskedIds(db: Database, userId: string, now: Instant): Promise<string[]> {
  const mine = db.selectFrom('availabilityAsks').select('askedId').where('userId', '=', userId);
  const recent = await mine.where('createdAt', '>', now - ASK_LIFETIME).execute();
  return recent.map(({ askedId }) => askedId).sort();
}
