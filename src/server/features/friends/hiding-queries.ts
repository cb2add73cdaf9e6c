import { anyOf } from '#server/platform/db/any-of.ts';
import { deleteBy, findBy, insertIfNew, listBy } from '#server/platform/db/by-key.ts';
import type { Database } from '#server/platform/db/engine.ts';

export const findHiding = findBy('hiddenFrom', 'userId', 'viewerId');
export const listOwnHidings = listBy('hiddenFrom', 'userId');
export const saveHiding = insertIfNew('hiddenFrom', ['userId', 'viewerId']);
export const deleteHiding = deleteBy('hiddenFrom', 'userId', 'viewerId');

export function listHidings(db: Database, { viewerId, ownerIds }: { viewerId?: string; ownerIds?: string[] }) {
  let hidings = db.selectFrom('hiddenFrom').select(['userId as ownerId', 'viewerId']);
  if (viewerId !== undefined) hidings = hidings.where('viewerId', '=', viewerId);
  if (ownerIds) hidings = hidings.where('userId', 'in', anyOf(ownerIds));
  return hidings.execute();
}
