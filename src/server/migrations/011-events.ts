import type { Kysely } from 'kysely';
import { ownedBy, primaryKey, required } from './columns.ts';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('events')
    .addColumn('id', 'text', primaryKey)
    .addColumn('hostId', 'text', ownedBy('users'))
    .addColumn('state', 'text', required)
    .addColumn('title', 'text', required)
    .addColumn('description', 'text', required)
    .addColumn('location', 'text', required)
    .addColumn('timeZone', 'text', required)
    .addColumn('timing', 'text')
    .addColumn('exceptions', 'text', required)
    .addColumn('startsAt', 'bigint', required)
    .addColumn('endsAt', 'bigint', required)
    .addColumn('capacity', 'integer')
    .addColumn('maxPlusOnes', 'integer', required)
    .addColumn('deadline', 'bigint')
    .addColumn('quorum', 'integer')
    .addColumn('options', 'text', required)
    .addColumn('items', 'text', required)
    .addColumn('postedIn', 'text')
    .addColumn('ideaId', 'text')
    .addColumn('guestToken', 'text', (column) => column.unique())
    .addColumn('sequence', 'integer', required)
    .addColumn('changedAt', 'bigint', required)
    .addColumn('createdAt', 'bigint', required)
    .execute();
  await schema.createIndex('eventsByHost').on('events').column('hostId').execute();

  await schema
    .createTable('participants')
    .addColumn('id', 'text', primaryKey)
    .addColumn('eventId', 'text', ownedBy('events'))
    .addColumn('userId', 'text', (column) => column.references('users.id').onDelete('cascade'))
    .addColumn('guestName', 'text')
    .addColumn('guestKeyHash', 'text')
    .addColumn('status', 'text', required)
    .addColumn('plusOnes', 'integer', required)
    .addColumn('turn', 'integer', required)
    .addColumn('answeredAt', 'bigint', required)
    .addColumn('dates', 'text', required)
    .addColumn('votes', 'text', required)
    .addColumn('clashesTold', 'text', required)
    .addColumn('createdAt', 'bigint', required)
    .addUniqueConstraint('participantsOnce', ['eventId', 'userId'])
    .execute();
  await schema.createIndex('participantsByUser').on('participants').column('userId').execute();
  await schema.createIndex('participantsByGuest').on('participants').column('guestKeyHash').execute();

  await schema
    .createTable('removedParticipants')
    .addColumn('userId', 'text', ownedBy('users'))
    .addColumn('eventId', 'text', ownedBy('events'))
    .addPrimaryKeyConstraint('removedParticipantsKey', ['eventId', 'userId'])
    .execute();
  await schema.createIndex('removedParticipantsByUser').on('removedParticipants').column('userId').execute();

  await schema
    .createTable('planFeeds')
    .addColumn('userId', 'text', (column) => ownedBy('users')(column).primaryKey())
    .addColumn('token', 'text', (column) => column.notNull().unique())
    .execute();
}
