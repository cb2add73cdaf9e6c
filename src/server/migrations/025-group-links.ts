import { type ColumnDefinitionBuilder, type Kysely, sql } from 'kysely';
import { namesUser, ownedBy, required } from './columns.ts';

interface Tables {
  users: { id: string };
  messages: { conversationId: string; seq: number; notice: string | null };
  groupRemovals: { conversationId: string; userId: string };
}

const flag = (column: ColumnDefinitionBuilder) => column.notNull().defaultTo(0);

export async function up(db: Kysely<Tables>): Promise<void> {
  const { schema } = db;
  const conversations = schema.alterTable('conversations');
  for (const column of ['emoji', 'cover', 'linkToken']) await conversations.addColumn(column, 'text').execute();
  await conversations.addColumn('photoId', 'text', (id) => id.references('images.id').onDelete('set null')).execute();
  await conversations.addColumn('linkMakerId', 'text', namesUser).execute();
  await conversations.addColumn('needsApproval', 'integer', flag).execute();
  await schema.createIndex('conversationsByLink').on('conversations').column('linkToken').unique().execute();
  await schema.createIndex('conversationsByPhoto').on('conversations').column('photoId').execute();
  await schema.createIndex('conversationsByLinkMaker').on('conversations').column('linkMakerId').execute();
  await schema.createIndex('eventsByConversation').on('events').column('postedIn').execute();

  for (const column of ['isOrganiser', 'hasChosenSharing'])
    await schema.alterTable('members').addColumn(column, 'integer', flag).execute();
  await sql`update members set "hasChosenSharing" = 1 where sharing <> 'nothing'`.execute(db);

  const createTable = (name: string) =>
    schema
      .createTable(name)
      .addColumn('conversationId', 'text', ownedBy('conversations'))
      .addColumn('userId', 'text', ownedBy('users'))
      .addPrimaryKeyConstraint(`${name}Key`, ['userId', 'conversationId']);
  await createTable('groupRemovals').execute();
  await createTable('joinRequests').addColumn('sharing', 'text').addColumn('createdAt', 'bigint', required).execute();
  for (const name of ['groupRemovals', 'joinRequests'])
    await schema.createIndex(`${name}ByGroup`).on(name).column('conversationId').execute();

  await recordPastRemovals(db);
}

/** A group's first link must not let back in those who were removed before links existed. Its notices say who they are. */
async function recordPastRemovals(db: Kysely<Tables>): Promise<void> {
  const notices = db.selectFrom('messages').select(['conversationId', 'notice']).where('notice', 'is not', null);
  const removals = new Map<string, Tables['groupRemovals']>();
  for (const { conversationId, notice } of await notices.orderBy('seq').execute()) {
    const { type, userIds = [] } = JSON.parse(notice ?? '{}') as { type?: string; userIds?: string[] };
    for (const userId of userIds) {
      if (type === 'removed') removals.set(`${conversationId} ${userId}`, { conversationId, userId });
      else removals.delete(`${conversationId} ${userId}`);
    }
  }
  for (const removal of removals.values())
    if (await db.selectFrom('users').select('id').where('id', '=', removal.userId).executeTakeFirst())
      await db.insertInto('groupRemovals').values(removal).execute();
}
