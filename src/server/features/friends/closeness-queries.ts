import type { Database } from '#server/platform/db/engine.ts';

/** Each of this person's friends, with the label that the friend gives them and the friend's own number of friends. */
export function listStandings(db: Database, friendId: string) {
  return db
    .selectFrom('friendships')
    .select((row) => [
      'userId',
      'label',
      row
        .selectFrom('friendships as others')
        .select(({ fn }) => fn.countAll<number>().as('count'))
        .whereRef('others.userId', '=', 'friendships.userId')
        .as('friendCount'),
    ])
    .where('friendId', '=', friendId)
    .orderBy('friendCount')
    .orderBy('userId')
    .execute();
}
