import type { Kysely } from 'kysely';
import { ownedBy, required } from './columns.ts';

/** Each table links a person to one other, and a row goes when either of them does. */
const PAIRS = { hiddenFrom: 'viewerId', availabilityAsks: 'askedId' };

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  for (const [table, other] of Object.entries(PAIRS)) {
    await schema
      .createTable(table)
      .addColumn('userId', 'text', ownedBy('users'))
      .addColumn(other, 'text', ownedBy('users'))
      .addColumn('createdAt', 'bigint', required)
      .addPrimaryKeyConstraint(`${table}Key`, ['userId', other])
      .execute();
    await schema.createIndex(`${table}ByOther`).on(table).column(other).execute();
  }
}
