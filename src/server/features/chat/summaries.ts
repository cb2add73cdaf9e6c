import { HEARTBEAT_INTERVAL } from '#contract/socket.ts';
import { accessBlocks } from '#server/features/friends/block-access.ts';
import type { Context } from '#server/platform/context.ts';
import { byUser, groupedBy } from '#server/platform/db/by-user.ts';
import { inSnapshot } from '#server/platform/db/transaction.ts';
import { orNotFound } from '#server/platform/http/api-error.ts';
import { listConversations, listLastMessages, listRecentHeads } from './conversation-queries.ts';
import { dress } from './dressed.ts';
import { listMembers, listSenders } from './member-queries.ts';

type Filter = Parameters<typeof listConversations>[2];

export type Summary = Awaited<ReturnType<typeof readSummaries>>[number];

const unreadIn = (row: { seq: number; readSeq: number; silentCount: number | null }) =>
  row.seq - row.readSeq - (row.silentCount ?? 0);

/** Reads a person's list of conversations in five queries, however many conversations and messages there are. */
export function readSummaries(ctx: Context, userId: string, filter: Filter = {}) {
  return inSnapshot(ctx, async (ctx) => {
    const rows = await listConversations(ctx.db, userId, filter);
    const lastMessages = await dress(ctx, await listLastMessages(ctx.db, userId, filter), userId);
    const lastOf = groupedBy(lastMessages, ({ conversationId }) => conversationId);
    const friends = await listSenders(
      ctx.db,
      rows.map(({ friendId }) => friendId ?? ''),
      userId,
    );
    const withId = groupedBy(friends, ({ id }) => id);
    return rows.map((row) => ({
      ...row,
      friend: withId(row.friendId ?? '')[0],
      lastMessage: lastOf(row.id)[0],
      unreadCount: unreadIn(row),
    }));
  });
}

export function readConversation(ctx: Context, userId: string, id: string) {
  return inSnapshot(ctx, async (ctx) => {
    const summary = orNotFound((await readSummaries(ctx, userId, { id }))[0]);
    const { eitherWay } = await accessBlocks(ctx, userId);
    const members = (await listMembers(ctx.db, id)).map((member) =>
      eitherWay.includes(member.id)
        ? { ...member, deliveredSeq: member.joinedAfter, shownReadSeq: member.joinedAfter }
        : member,
    );
    return { summary, members };
  });
}

export async function countUnreadConversations(ctx: Context, userId: string): Promise<number> {
  return (await listConversations(ctx.db, userId, {})).filter((row) => !row.isMuted && unreadIn(row) > 0).length;
}

/** A change counts as recent for this long, so that at least two heartbeats in a row carry its `rev`. */
const LATELY = 3 * HEARTBEAT_INTERVAL;

/** Each heartbeat carries these recent revs, so that a page notices a frame that was lost in a crash after its commit. */
export async function readRecentHeads(ctx: Context) {
  const headsOf = byUser(await listRecentHeads(ctx.db, ctx.clock.now() - LATELY));
  return (userId: string) => Object.fromEntries(headsOf(userId).map(({ id, rev }) => [id, rev]));
}
