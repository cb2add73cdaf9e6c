import { anyOf } from '#server/platform/db/any-of.ts';
import { deleteBy, findBy, insertInto, listBy, updateBy, upsertInto } from '#server/platform/db/by-key.ts';
import { contains } from '#server/platform/db/contains.ts';
import type { Database } from '#server/platform/db/engine.ts';

export const findIdea = findBy('ideas', 'id');
export const listOwnIdeas = listBy('ideas', 'authorId');
export const saveIdea = upsertInto('ideas', ['id']);
export const updateGroupIdeas = updateBy('ideas', 'groupId', 'authorId');
export const deleteIdea = deleteBy('ideas', 'id');

export const saveInterest = upsertInto('interests', ['ideaId', 'userId'], ['interest']);
export const deleteInterests = deleteBy('interests', 'ideaId', 'userId');

export const listClaims = listBy('claims', 'ideaId');
export const insertClaim = insertInto('claims');
export const deleteClaimsOn = deleteBy('claims', 'ideaId', 'name');
export const deleteClaimsOf = deleteBy('claims', 'ideaId', 'userId');

/** Newest first. The caller still has to check each one's audience. */
export function listIdeasAround(
  db: Database,
  near: { authorIds: string[]; groupIds: Iterable<string> },
  match: { id?: string },
) {
  return db
    .selectFrom('ideas')
    .selectAll()
    .where((row) => row.or([row('authorId', 'in', anyOf(near.authorIds)), row('groupId', 'in', anyOf(near.groupIds))]))
    .where((row) => row.and(match))
    .orderBy('createdAt', 'desc')
    .execute();
}

export function listIdeasChoosing(db: Database, userId: string) {
  return db
    .selectFrom('ideas')
    .selectAll()
    .where((row) => contains(row.ref('audienceIds'), userId))
    .execute();
}

/** This needs no lock: if the author has changed the audience meanwhile, no row matches and their choice stays. */
export const replaceChosen = updateBy('ideas', 'id', 'audienceIds');

export function listInterests(db: Database, ideaIds: string[]) {
  return db.selectFrom('interests').selectAll().where('ideaId', 'in', anyOf(ideaIds)).orderBy('createdAt').execute();
}
