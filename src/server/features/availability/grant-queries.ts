import { anyOf } from '#server/platform/db/any-of.ts';
import type { Database } from '#server/platform/db/engine.ts';

export function listOwners(db: Database, ids: string[]) {
  return db.selectFrom('users').select(['id', 'timeZone', 'isPaused']).where('id', 'in', anyOf(ids)).execute();
}
