import { HEARTBEAT_INTERVAL } from '#contract/socket.ts';
import { asSeenBy } from '#server/features/accounts/kept-profile-access.ts';
import { accessBlocks } from '#server/features/friends/block-access.ts';
import { isOrganising } from '#server/features/groups/access.ts';
import { findWaiting } from '#server/features/groups/link-access.ts';
import { presentLink } from '#server/features/groups/present.ts';
import type { Context } from '#server/platform/context.ts';
import { inBatches } from '#server/platform/db/batches.ts';
import { byUser, groupedBy } from '#server/platform/db/by-user.ts';
import { inSnapshot } from '#server/platform/db/transaction.ts';
import { mapGivingWay } from '#server/platform/fairness/give-way.ts';
import { orNotFound } from '#server/platform/http/api-error.ts';
import { listRecentHeads } from './conversation-queries.ts';
import { dress } from './dressed.ts';
import { type Filter, listLatestMessages, listWithCounts } from './list-queries.ts';
import { listMembers, listSenders } from './member-queries.ts';
import { byNewestActivity, type Outline, readOutlines } from './outlines.ts';
import { listPins } from './pin-queries.ts';

export type Summary = Awaited<ReturnType<typeof summarise>>[number];

/** How many conversations are read together. Each may need hundreds of members and unread messages counted. */
const BATCH_SIZE = 25;

const batchesOf = (outlines: Outline[]) =>
  inBatches(
    outlines.map(({ id }) => id),
    BATCH_SIZE,
  );

const unreadIn = (row: { seq: number; readSeq: number; silentCount: number | null }) =>
  row.seq - row.readSeq - (row.silentCount ?? 0);

/** Newest activity first. */
export async function readSummaries(ctx: Context, userId: string, filter: Filter = {}): Promise<Summary[]> {
  const batches = batchesOf(await readOutlines(ctx, userId, filter));
  return (await mapGivingWay(ctx, batches, (ids) => summarise(ctx, userId, ids))).flat().sort(byNewestActivity);
}

/** Takes a few queries, however many messages there are. The snapshot makes each last message agree with its `seq`. */
function summarise(ctx: Context, userId: string, ids: string[]) {
  return inSnapshot(ctx, async (ctx) => {
    const rows = await listWithCounts(ctx.db, userId, ids);
    const lastMessages = await dress(ctx, await listLatestMessages(ctx.db, userId, ids), userId);
    const lastOf = groupedBy(lastMessages, ({ conversationId }) => conversationId);
    const friends = await listSenders(
      ctx.db,
      rows.map(({ friendId }) => friendId ?? ''),
      userId,
    );
    const withId = groupedBy(await asSeenBy(ctx, userId, friends), ({ id }) => id);
    return rows.map((row) => ({
      ...row,
      friend: withId(row.friendId ?? '')[0],
      lastMessage: lastOf(row.id)[0],
      unreadCount: unreadIn(row),
      unreadMentions: row.unreadMentionSeqs
        ?.split(',')
        .map(Number)
        .sort((a, b) => a - b),
    }));
  });
}

export function readConversation(ctx: Context, userId: string, id: string) {
  return inSnapshot(ctx, async (ctx) => {
    const summary = orNotFound((await summarise(ctx, userId, [id]))[0]);
    const { eitherWay } = await accessBlocks(ctx, userId);
    // Receipts are hidden after any parting, or their loss would tell a block from a removal.
    const hiddenIds = summary.friend && !summary.friend.friendId ? [summary.friend.id] : eitherWay;
    const current = await listMembers(ctx.db, id);
    const members = (summary.kind === 'direct' ? await asSeenBy(ctx, userId, current) : current).map((member) =>
      hiddenIds.includes(member.id)
        ? { ...member, deliveredSeq: member.joinedAfter, shownReadSeq: member.joinedAfter }
        : member,
    );
    const link = summary.linkToken ? presentLink(ctx, summary.linkToken) : null;
    const waiting = link && isOrganising(summary) ? await findWaiting(ctx, userId, id) : [];
    const pinned = await listPins(ctx.db, summary);
    return { summary, members, link, waiting, pins: pinned.length > 0 ? await dress(ctx, pinned, userId) : [] };
  });
}

/** A muted conversation counts only while a mention waits in it. */
export async function countUnreadConversations(ctx: Context, userId: string): Promise<number> {
  const behind = (await readOutlines(ctx, userId)).filter(
    (one) => one.seq > one.readSeq && !(one.isMuted && one.mutesMentions),
  );
  const rows = await mapGivingWay(ctx, batchesOf(behind), (ids) => listWithCounts(ctx.db, userId, ids));
  return rows.flat().filter((row) => (row.isMuted ? row.unreadMentionSeqs !== null : unreadIn(row) > 0)).length;
}

/** A change counts as recent for this long, so that at least two heartbeats in a row carry its `rev`. */
const LATELY = 3 * HEARTBEAT_INTERVAL;

/** Each heartbeat carries these recent revs, so that a page notices a frame that was lost in a crash after its commit. */
export async function readRecentHeads(ctx: Context) {
  const headsOf = byUser(await listRecentHeads(ctx.db, ctx.clock.now() - LATELY));
  return (userId: string) => Object.fromEntries(headsOf(userId).map(({ id, rev }) => [id, rev]));
}
