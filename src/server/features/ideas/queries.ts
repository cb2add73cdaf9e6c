import { MAX_IDEAS_LISTED } from '#contract/limits.ts';
import type { Instant } from '#core/time/instant.ts';
import { anyOf } from '#server/platform/db/any-of.ts';
import { deleteBy, findBy, insertInto, listBy, updateBy, upsertInto } from '#server/platform/db/by-key.ts';
import { contains } from '#server/platform/db/contains.ts';
import type { Database } from '#server/platform/db/engine.ts';
import type { Circle } from './circle.ts';

export const findIdea = findBy('ideas', 'id');
export const listOwnIdeas = listBy('ideas', 'authorId');
export const saveIdea = upsertInto('ideas', ['id']);
export const updateGroupIdeas = updateBy('ideas', 'groupId', 'authorId');
export const deleteIdeas = deleteBy('ideas', 'id');

export const saveInterest = upsertInto('interests', ['ideaId', 'userId'], ['interest']);
export const listInterestsOf = listBy('interests', 'ideaId', 'userId');
export const deleteInterests = deleteBy('interests', 'ideaId', 'userId');

export const listClaims = listBy('claims', 'ideaId');
export const listClaimsOf = listBy('claims', 'ideaId', 'userId');
export const insertClaim = insertInto('claims');
export const deleteClaimsOn = deleteBy('claims', 'ideaId', 'name');
export const deleteClaimsOf = deleteBy('claims', 'ideaId', 'userId');

export async function countOwnIdeas(db: Database, authorId: string): Promise<number> {
  const own = db.selectFrom('ideas').select(db.fn.countAll<number>().as('count')).where('authorId', '=', authorId);
  return (await own.executeTakeFirstOrThrow()).count;
}

/**
 * The newest ideas that a person may see. This repeats `isInAudience` in SQL, so that the limit can be applied before
 * any idea is read. The caller must still check each idea with that function, which has the last word.
 */
export async function listNewestIdeaIds(db: Database, circle: Circle, now: Instant): Promise<string[]> {
  const rows = await db
    .selectFrom('ideas')
    .select('id')
    .where((row) =>
      row.or([
        row('authorId', 'in', [circle.userId, ...circle.friendIds]),
        row('groupId', 'in', anyOf(circle.rosters.keys())),
      ]),
    )
    .where('authorId', 'not in', anyOf(circle.blockedIds))
    .where((row) =>
      row.or([
        row('authorId', '=', circle.userId),
        row('audience', '=', 'friends'),
        row('groupId', 'in', anyOf(circle.rosters.keys())),
        row('audience', '=', 'chosen').and(contains(row.ref('audienceIds'), `"${circle.userId}"`)),
      ]),
    )
    .where((row) => row('openUntil', 'is', null).or('openUntil', '>', now))
    .orderBy('createdAt', 'desc')
    .orderBy('id')
    .limit(MAX_IDEAS_LISTED)
    .execute();
  return rows.map(({ id }) => id);
}

/** Newest first, each with the number of its interests. */
export function listIdeas(db: Database, ids: string[]) {
  return db
    .selectFrom('ideas')
    .selectAll()
    .select(({ selectFrom }) =>
      selectFrom('interests')
        .select(db.fn.countAll<number>().as('count'))
        .whereRef('ideaId', '=', 'ideas.id')
        .as('interestCount'),
    )
    .where('id', 'in', anyOf(ids))
    .orderBy('createdAt', 'desc')
    .orderBy('id')
    .execute();
}

export function listGroupIdeas(db: Database, groupId: string) {
  return db.selectFrom('ideas').select(['id', 'authorId']).where('groupId', '=', groupId).execute();
}

export function listIdeasChoosing(db: Database, userId: string) {
  return db
    .selectFrom('ideas')
    .select(['id', 'audienceIds'])
    .where((row) => contains(row.ref('audienceIds'), userId))
    .execute();
}

/** This needs no lock: if the author has changed the audience meanwhile, no row matches and their choice stays. */
export const replaceChosen = updateBy('ideas', 'id', 'audienceIds');

export function listInterests(db: Database, ideaIds: string[]) {
  return db
    .selectFrom('interests')
    .select(['ideaId', 'userId', 'interest'])
    .where('ideaId', 'in', anyOf(ideaIds))
    .orderBy('createdAt')
    .execute();
}
