import { accessKeptProfiles, withKeptProfile } from '#server/features/accounts/kept-profile-access.ts';
import type { PersonRow } from '#server/features/accounts/present.ts';
import type { Context } from '#server/platform/context.ts';
import { groupedBy } from '#server/platform/db/by-user.ts';
import { fromJson } from '#server/platform/db/json.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { orNotFound } from '#server/platform/http/api-error.ts';
import { listCompany, listSenders } from './member-queries.ts';
import { listMentions } from './mention-queries.ts';
import { listReactions } from './message-queries.ts';
import type { BallotRow } from './questions/rows.ts';
import { readBallots } from './questions/store.ts';
import type { MentionRow, MessageRow, ReactionRow } from './rows.ts';

export type Sender = PersonRow & Pick<UserRow, 'email' | 'showsEmail'> & { isViewersFriend?: boolean };

/** A message together with the rows that it refers to: its sender, the people that it names, and its reactions. */
export interface Dressed extends MessageRow {
  sender: Sender | undefined;
  /** The people whom the message's notice names. */
  people: PersonRow[];
  reactions: ReactionRow[];
  mentions: MentionRow[];
  ballots?: BallotRow[];
}

export const messageIdOf = ({ conversationId, seq }: Pick<MessageRow, 'conversationId' | 'seq'>) =>
  `${conversationId}.${seq}`;

const namedIn = ({ notice }: MessageRow) => (notice ? fromJson(notice).userIds : []);

/**
 * Finds the kept profile that a viewer sees of a person in a conversation. There is none while that person is still in
 * the group or the plan's chat, because what they write there reaches every member under one name.
 */
export async function readKeptProfiles(ctx: Context, rows: MessageRow[], userIds: string[], viewerIds: string[]) {
  const kept = viewerIds.length > 0 ? await accessKeptProfiles(ctx, [...new Set(userIds)], viewerIds) : [];
  const conversationIds = [...new Set(rows.map(({ conversationId }) => conversationId))];
  const company =
    kept.length > 0
      ? await listCompany(
          ctx.db,
          conversationIds,
          kept.map(({ userId }) => userId),
        )
      : [];
  const present = new Set(company.map(({ conversationId, userId }) => `${conversationId} ${userId}`));
  const byPair = new Map(kept.map((row) => [`${row.userId} ${row.viewerId}`, row]));
  return (conversationId: string, userId: string, viewerId: string) =>
    present.has(`${conversationId} ${userId}`) ? undefined : byPair.get(`${userId} ${viewerId}`);
}

/** Loads what the messages refer to in a few queries, however many messages there are. */
export async function dress(ctx: Context, rows: MessageRow[], viewerId = ''): Promise<Dressed[]> {
  const ids = rows.flatMap((row) => [row.senderId ?? '', ...namedIn(row)]);
  const senders = await listSenders(ctx.db, ids, viewerId);
  const people = new Map(
    senders.map((sender) => [sender.id, { ...sender, isViewersFriend: sender.friendId !== null }]),
  );
  const reactionsOf = groupedBy(await listReactions(ctx.db, rows.map(messageIdOf)), ({ messageId }) => messageId);
  const ballotsOf = await readBallots(ctx, rows);
  const withAt = rows.filter(({ content }) => /[@＠]/.test(content));
  const mentionsOf = groupedBy(await listMentions(ctx.db, withAt), messageIdOf);
  const keptOf = await readKeptProfiles(ctx, rows, ids, viewerId ? [viewerId] : []);
  const seenIn = ({ conversationId }: MessageRow, id: string) => {
    const person = people.get(id);
    return person && withKeptProfile(person, keptOf(conversationId, id, viewerId));
  };
  return rows.map((row) => ({
    ...row,
    sender: seenIn(row, row.senderId ?? ''),
    people: namedIn(row).flatMap((id) => seenIn(row, id) ?? []),
    reactions: reactionsOf(messageIdOf(row)),
    mentions: mentionsOf(messageIdOf(row)),
    ballots: ballotsOf(row),
  }));
}

export async function dressOne(ctx: Context, row: MessageRow, viewerId?: string): Promise<Dressed> {
  return orNotFound((await dress(ctx, [row], viewerId))[0]);
}
