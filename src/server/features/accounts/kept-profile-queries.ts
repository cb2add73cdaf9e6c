import { anyOf } from '#server/platform/db/any-of.ts';
import { deleteBy, findBy, insertIfNew, listBy, updateBy } from '#server/platform/db/by-key.ts';
import type { Database } from '#server/platform/db/engine.ts';

export const listKept = listBy('keptProfiles', 'userId', 'viewerId');
export const listKeptOf = listBy('keptProfiles', 'userId');
export const listKeptFor = listBy('keptProfiles', 'viewerId');
export const findKeptPicture = findBy('keptProfiles', 'pictureId', 'viewerId');
export const insertKept = insertIfNew('keptProfiles', ['userId', 'viewerId']);
export const updateKept = updateBy('keptProfiles', 'userId', 'viewerId');
export const deleteKept = deleteBy('keptProfiles', 'userId', 'viewerId');

/** Deletes those of these pictures that are neither someone's current one nor kept for a viewer. */
export async function deleteUnusedPictures(db: Database, ids: (string | null)[]): Promise<void> {
  await db
    .deleteFrom('images')
    .where('id', 'in', anyOf(ids.filter((id) => id !== null)))
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('users')
            .select('users.id')
            .whereRef('users.id', '=', 'images.userId')
            .whereRef('users.pictureId', '=', 'images.id'),
        ).or(
          exists(selectFrom('keptProfiles').select('viewerId').whereRef('keptProfiles.pictureId', '=', 'images.id')),
        ),
      ),
    )
    .execute();
}
