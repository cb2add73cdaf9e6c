import type { ColumnDefinitionBuilder, Kysely } from 'kysely';
import { ownedBy, primaryKey, required } from './columns.ts';

/** The row goes with its participant, unless it has been set loose to carry the news of the plan's deletion. */
const ofParticipant = (column: ColumnDefinitionBuilder) => column.references('participants.id').onDelete('cascade');

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('guestContacts')
    .addColumn('id', 'text', primaryKey)
    .addColumn('planId', 'text', required)
    .addColumn('participantId', 'text', ofParticipant)
    .addColumn('way', 'text', required)
    .addColumn('addressKey', 'text', required)
    .addColumn('sealed', 'text', required)
    .addColumn('language', 'text', required)
    .addColumn('timeZone', 'text', required)
    .addColumn('clock', 'text', required)
    .addColumn('isConfirmed', 'integer', required)
    .addColumn('confirmToken', 'text', (column) => column.unique())
    .addColumn('stopToken', 'text', (column) => column.unique())
    .addColumn('askedAt', 'bigint', required)
    .addColumn('keptUntil', 'bigint', required)
    .execute();

  await schema
    .createTable('guestNotices')
    .addColumn('id', 'text', primaryKey)
    .addColumn('contactId', 'text', ownedBy('guestContacts'))
    .addColumn('kind', 'text', required)
    .addColumn('date', 'text')
    .addColumn('farewell', 'text')
    .addColumn('expiresAt', 'bigint', required)
    .execute();

  await schema
    .createTable('guestFeeds')
    .addColumn('token', 'text', primaryKey)
    .addColumn('planId', 'text', required)
    .addColumn('participantId', 'text', ofParticipant)
    .addColumn('language', 'text', required)
    .addColumn('readAt', 'bigint')
    .addColumn('farewell', 'text')
    .addColumn('keptUntil', 'bigint')
    .execute();

  await schema
    .createTable('tellings')
    .addColumn('planId', 'text', (column) => ownedBy('events')(column).primaryKey())
    .addColumn('sequence', 'integer', required)
    .addColumn('change', 'text', required)
    .addColumn('dates', 'text', required)
    .addColumn('isAskedAgain', 'integer', required)
    .addColumn('isDone', 'integer', required)
    .execute();

  await schema
    .createTable('tellingOutcomes')
    .addColumn('participantId', 'text', (column) => ownedBy('participants')(column).primaryKey())
    .addColumn('planId', 'text', required)
    .addColumn('outcome', 'text', required)
    .execute();

  const indexes = [
    ['guestContactsByPlan', 'guestContacts', 'planId'],
    ['guestContactsByParticipant', 'guestContacts', 'participantId'],
    ['guestContactsByAddress', 'guestContacts', 'addressKey'],
    ['guestNoticesByContact', 'guestNotices', 'contactId'],
    ['guestFeedsByPlan', 'guestFeeds', 'planId'],
    ['guestFeedsByParticipant', 'guestFeeds', 'participantId'],
    ['tellingOutcomesByPlan', 'tellingOutcomes', 'planId'],
  ] as const;
  for (const [name, table, column] of indexes) await schema.createIndex(name).on(table).column(column).execute();
}
