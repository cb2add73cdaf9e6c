import { type Kysely, sql } from 'kysely';
import { ownedBy } from './columns.ts';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('keptProfiles')
    .addColumn('userId', 'text', ownedBy('users'))
    .addColumn('viewerId', 'text', ownedBy('users'))
    .addColumn('firstName', 'text')
    .addColumn('lastName', 'text')
    .addColumn('username', 'text')
    .addColumn('searchKey', 'text')
    .addColumn('pictureId', 'text', (column) => column.references('images.id').onDelete('set null'))
    .addPrimaryKeyConstraint('keptProfilesKey', ['userId', 'viewerId'])
    .execute();
  await db.schema.createIndex('keptProfilesByViewer').on('keptProfiles').column('viewerId').execute();
  await db.schema.createIndex('keptProfilesByPicture').on('keptProfiles').column('pictureId').execute();

  // People who had already parted were shown every change until now, so what they last saw is the current profile.
  await sql`
    insert into "keptProfiles" ("userId", "viewerId", "firstName", "lastName", username, "searchKey", "pictureId")
    select users.id, "viewerId", "firstName", "lastName", username, "searchKey", images.id
    from (
      select "userId" as "personId", "removedId" as "viewerId" from "removedFriends"
      union select "removedId", "userId" from "removedFriends"
      union select "friendId", "userId" from members where "friendId" is not null
      union select "userId", "blockedId" from blocks
    ) as pairs
    join users on users.id = "personId"
    left join images on images.id = users."pictureId"
    where not exists (select 1 from friendships where "userId" = "personId" and "friendId" = "viewerId")`.execute(db);
}
