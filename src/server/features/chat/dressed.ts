import type { PersonRow } from '#server/features/accounts/present.ts';
import type { Context } from '#server/platform/context.ts';
import { groupedBy } from '#server/platform/db/by-user.ts';
import { fromJson } from '#server/platform/db/json.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { orNotFound } from '#server/platform/http/api-error.ts';
import { listSenders } from './member-queries.ts';
import { listReactions } from './message-queries.ts';
import type { MessageRow, ReactionRow } from './rows.ts';

export type Sender = PersonRow & Pick<UserRow, 'email' | 'showsEmail'> & { isViewersFriend?: boolean };

/** A message together with the rows that it refers to: its sender, the people that it names, and its reactions. */
export interface Dressed extends MessageRow {
  sender: Sender | undefined;
  /** The people whom the message's notice names. */
  people: PersonRow[];
  reactions: ReactionRow[];
}

export const messageIdOf = ({ conversationId, seq }: Pick<MessageRow, 'conversationId' | 'seq'>) =>
  `${conversationId}.${seq}`;

const namedIn = ({ notice }: MessageRow) => (notice ? fromJson(notice).userIds : []);

/** Loads what the messages refer to in two queries, however many messages there are. */
export async function dress(ctx: Context, rows: MessageRow[], viewerId = ''): Promise<Dressed[]> {
  const ids = rows.flatMap((row) => [row.senderId ?? '', ...namedIn(row)]);
  const senders = await listSenders(ctx.db, ids, viewerId);
  const people = new Map(
    senders.map((sender) => [sender.id, { ...sender, isViewersFriend: sender.friendId !== null }]),
  );
  const reactionsOf = groupedBy(await listReactions(ctx.db, rows.map(messageIdOf)), ({ messageId }) => messageId);
  return rows.map((row) => ({
    ...row,
    sender: people.get(row.senderId ?? ''),
    people: namedIn(row).flatMap((id) => people.get(id) ?? []),
    reactions: reactionsOf(messageIdOf(row)),
  }));
}

export async function dressOne(ctx: Context, row: MessageRow): Promise<Dressed> {
  return orNotFound((await dress(ctx, [row]))[0]);
}
