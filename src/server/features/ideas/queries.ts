import { anyOf } from '#server/platform/db/any-of.ts';
import { contains } from '#server/platform/db/contains.ts';
import type { Database } from '#server/platform/db/engine.ts';
import type { ClaimRow, IdeaRow, InterestRow } from './rows.ts';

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

export function listOwnIdeas(db: Database, authorId: string) {
  return db.selectFrom('ideas').selectAll().where('authorId', '=', authorId).execute();
}

export function findIdea(db: Database, id: string) {
  return db.selectFrom('ideas').selectAll().where('id', '=', id).executeTakeFirst();
}

export function listIdeasChoosing(db: Database, userId: string) {
  return db
    .selectFrom('ideas')
    .selectAll()
    .where((row) => contains(row.ref('audienceIds'), userId))
    .execute();
}

export async function saveIdea(db: Database, idea: IdeaRow) {
  await db
    .insertInto('ideas')
    .values(idea)
    .onConflict((conflict) => conflict.column('id').doUpdateSet(idea))
    .execute();
}

export async function takeIdeasFromGroup(db: Database, groupId: string, authorIds: string[]) {
  await db
    .updateTable('ideas')
    .set({ audience: 'me', groupId: null })
    .where('groupId', '=', groupId)
    .where('authorId', 'in', anyOf(authorIds))
    .execute();
}

/** This needs no lock: if the author has changed the audience meanwhile, no row matches and their choice stays. */
export async function replaceChosen(db: Database, { id, audienceIds }: IdeaRow, next: IdeaRow['audienceIds']) {
  await db
    .updateTable('ideas')
    .set({ audienceIds: next })
    .where((row) => row.and({ id, audienceIds }))
    .execute();
}

export async function deleteIdea(db: Database, id: string) {
  await db.deleteFrom('ideas').where('id', '=', id).execute();
}

export function listInterests(db: Database, ideaIds: string[]) {
  return db.selectFrom('interests').selectAll().where('ideaId', 'in', anyOf(ideaIds)).orderBy('createdAt').execute();
}

export async function saveInterest(db: Database, row: InterestRow) {
  await db
    .insertInto('interests')
    .values(row)
    .onConflict((conflict) => conflict.columns(['ideaId', 'userId']).doUpdateSet({ interest: row.interest }))
    .execute();
}

export async function deleteInterests(db: Database, ideaId: string, userIds: string[]) {
  await db.deleteFrom('interests').where('ideaId', '=', ideaId).where('userId', 'in', anyOf(userIds)).execute();
}

export function listClaims(db: Database, ideaIds: string[]) {
  return db.selectFrom('claims').selectAll().where('ideaId', 'in', anyOf(ideaIds)).execute();
}

export async function insertClaim(db: Database, claim: ClaimRow) {
  await db.insertInto('claims').values(claim).execute();
}

export async function deleteClaims(db: Database, ideaId: string, by: 'name' | 'userId', values: string[]) {
  await db.deleteFrom('claims').where('ideaId', '=', ideaId).where(by, 'in', anyOf(values)).execute();
}
