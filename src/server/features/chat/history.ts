import type { messages } from '#contract/chat/messages.ts';
import { MAX_MESSAGE_RESULTS, MAX_PAGE_SIZE } from '#contract/limits.ts';
import type { Decoded } from '#contract/route.ts';
import { fold } from '#core/text/fold.ts';
import type { Membership } from '#server/features/groups/access.ts';
import type { ConversationRow } from '#server/features/groups/rows.ts';
import type { Context } from '#server/platform/context.ts';
import { readServerValue } from '#server/platform/db/server-values.ts';
import { inSnapshot } from '#server/platform/db/transaction.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { giveWay } from '#server/platform/fairness/give-way.ts';
import { orNotFound } from '#server/platform/http/api-error.ts';
import { findHead } from './conversation-queries.ts';
import { dress } from './dressed.ts';
import { listBetween, listChanged, listMatching } from './message-queries.ts';
import { byNewestActivity, type Outline, readOutlines } from './outlines.ts';
import type { MessageRow } from './rows.ts';
import { measureText } from './search-queries.ts';

/** Reads the conversation's row and its messages in one snapshot, so that no change falls between a page and its `rev`. */
function withHead<T>(
  ctx: Context,
  { conversationId }: Membership,
  read: (ctx: Context, head: ConversationRow) => Promise<T>,
) {
  return inSnapshot(ctx, async (ctx) => ({
    ...(await read(ctx, orNotFound(await findHead(ctx.db, { id: conversationId })))),
    epoch: await readServerValue(ctx.db, 'epoch'),
  }));
}

/** `seq` has no gaps, so a page is a range that is known before any message is read. */
export function readPage(ctx: Context, membership: Membership, query: Decoded<typeof messages.list, 'query'>) {
  return withHead(ctx, membership, async (ctx, { id, seq, rev }) => {
    const floor = Math.min(Math.max(query.after ?? 0, membership.joinedAfter), seq);
    const ceiling = Math.min(query.before ?? Infinity, seq + 1);
    const hasMore = ceiling - floor - 1 > query.limit;
    const isForward = query.after !== undefined;
    const after = hasMore && !isForward ? ceiling - query.limit - 1 : floor;
    const before = hasMore && isForward ? floor + query.limit + 1 : ceiling;
    return {
      messages: await dress(ctx, await listBetween(ctx.db, id, after, before), membership.userId),
      rev,
      hasMore,
    };
  });
}

export function readChanges(ctx: Context, membership: Membership, since: number) {
  return withHead(ctx, membership, async (ctx, head) => {
    // Each earlier message raised `rev` by at least one, so nothing that this member may see has a rev up to `joinedAfter`.
    const changed = await listChanged(ctx.db, head.id, Math.max(since, membership.joinedAfter), MAX_PAGE_SIZE);
    const rev = changed.at(MAX_PAGE_SIZE - 1)?.rev ?? head.rev;
    const visible = changed.filter(({ seq }) => seq > membership.joinedAfter);
    return { messages: await dress(ctx, visible, membership.userId), rev, hasMore: rev < head.rev };
  });
}

/** One query searches a stretch of at most this many messages. */
const LONGEST_STRETCH = 2000;

/** At worst, each letter of the search is compared with each byte of a stretch. This many take a few milliseconds. */
const MOST_COMPARISONS = 2_000_000;

/** Scans each conversation from its newest message until there are enough results. An index would slow every send. */
export async function searchMessages(
  ctx: Context,
  user: UserRow,
  { q, conversationId }: Decoded<typeof messages.search, 'query'>,
) {
  const words = fold(q).match(/\S+/g) ?? [];
  const outlines =
    words.length > 0 ? await readOutlines(ctx, user.id, conversationId ? { id: conversationId } : {}) : [];
  let found: MessageRow[] = [];
  for (const outline of outlines.sort(byNewestActivity)) {
    if (outline.activeAt < (found.at(MAX_MESSAGE_RESULTS - 1)?.createdAt ?? 0)) break;
    const matches = await searchConversation(ctx, outline, words);
    found = [...found, ...matches].sort((a, b) => b.createdAt - a.createdAt).slice(0, MAX_MESSAGE_RESULTS);
  }
  return dress(ctx, found, user.id);
}

/** A stretch is measured before it is searched, and is cut shorter where the messages are long. */
async function searchConversation(ctx: Context, { id, seq, joinedAfter }: Outline, words: string[]) {
  const mostBytes = MOST_COMPARISONS / words.join('').length;
  const matches: MessageRow[] = [];
  let length = LONGEST_STRETCH;
  for (let upTo = seq; upTo > joinedAfter && matches.length < MAX_MESSAGE_RESULTS; ) {
    const stretch = { after: Math.max(upTo - length, joinedAfter), upTo };
    await giveWay(ctx);
    const bytes = await measureText(ctx.db, id, stretch);
    const measured = upTo - stretch.after;
    // The next stretch aims a fifth below the most, so that it seldom has to be measured twice.
    length = Math.max(1, Math.min(Math.floor((0.8 * measured * mostBytes) / bytes), LONGEST_STRETCH));
    if (bytes > mostBytes && measured > 1) continue;
    await giveWay(ctx);
    matches.push(...(await listMatching(ctx.db, id, stretch, words)));
    upTo = stretch.after;
  }
  return matches;
}
