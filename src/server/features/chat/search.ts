import type { messages } from '#contract/chat/messages.ts';
import { MAX_MESSAGE_RESULTS } from '#contract/limits.ts';
import type { Decoded } from '#contract/route.ts';
import { contentSeenBy } from '#core/questions/content.ts';
import { fold } from '#core/text/fold.ts';
import { accessBlocks } from '#server/features/friends/block-access.ts';
import type { Context } from '#server/platform/context.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { giveWay } from '#server/platform/fairness/give-way.ts';
import { dress } from './dressed.ts';
import { byNewestActivity, type Outline, readOutlines } from './outlines.ts';
import { readBallots, unpackQuestion } from './questions/store.ts';
import type { MessageRow } from './rows.ts';
import { listMatching, measureText, type Search, type Stretch } from './search-queries.ts';

/** One query searches a stretch of at most this many messages. */
const LONGEST_STRETCH = 2000;

/** At worst, each letter of the search is compared with each byte of a stretch. This many take a few milliseconds. */
const MOST_COMPARISONS = 2_000_000;

/** No two messages are equal in this order, so a page can go on exactly where the last one ended. */
const newestFirst = (a: MessageRow, b: MessageRow) =>
  b.createdAt - a.createdAt || b.seq - a.seq || (a.conversationId < b.conversationId ? 1 : -1);

/** Scans each conversation from its newest message until there are enough results. An index would slow every send. */
export async function searchMessages(
  ctx: Context,
  user: UserRow,
  { q, conversationId, before }: Decoded<typeof messages.search, 'query'>,
) {
  const words = fold(q).match(/\S+/g) ?? [];
  const outlines =
    words.length > 0 ? await readOutlines(ctx, user.id, conversationId ? { id: conversationId } : {}) : [];
  const blockedIds = (await accessBlocks(ctx, user.id)).byMe;
  // One hit more than a page tells whether there is another page.
  const limit = MAX_MESSAGE_RESULTS + 1;
  let found: MessageRow[] = [];
  for (const outline of outlines.sort(byNewestActivity)) {
    if (outline.activeAt < (found.at(limit - 1)?.createdAt ?? 0)) break;
    // What a blocked person wrote is folded in a group, and stays readable in my own conversation with them.
    const hiddenSenderIds = outline.kind === 'direct' ? [] : blockedIds;
    const matches = await searchConversation(ctx, outline, {
      words,
      readerId: user.id,
      hiddenSenderIds,
      before,
      limit,
    });
    found = [...found, ...matches].sort(newestFirst).slice(0, limit);
  }
  return { hits: await dress(ctx, found.slice(0, MAX_MESSAGE_RESULTS), user.id), hasMore: found.length === limit };
}

/** A stretch is measured before it is searched, and is cut shorter where the messages are long. */
async function searchConversation(ctx: Context, { id, seq, joinedAfter }: Outline, search: Search) {
  const { words, before, limit } = search;
  const mostBytes = MOST_COMPARISONS / words.join('').length;
  // The scan goes on a little after the cursor, because clocks may disagree, and give a later message an earlier time.
  const newest = before?.conversationId === id ? Math.min(before.seq + LONGEST_STRETCH / 2, seq) : seq;
  const matches: MessageRow[] = [];
  let length = LONGEST_STRETCH;
  for (let upTo = newest; upTo > joinedAfter && matches.length < limit; ) {
    const stretch = { after: Math.max(upTo - length, joinedAfter), upTo };
    await giveWay(ctx);
    const bytes = await measureText(ctx.db, id, stretch);
    const measured = upTo - stretch.after;
    // The next stretch aims a fifth below the most, so that it seldom has to be measured twice.
    length = Math.max(1, Math.min(Math.floor((0.8 * measured * mostBytes) / bytes), LONGEST_STRETCH));
    if (bytes > mostBytes && measured > 1) continue;
    await giveWay(ctx);
    matches.push(...(await searchStretch(ctx, id, stretch, search)));
    upTo = stretch.after;
  }
  return matches;
}

/** The database can't tell which choices of a poll are folded, so more rows are read in place of those that fall out. */
async function searchStretch(ctx: Context, id: string, stretch: Stretch, search: Search) {
  const matches: MessageRow[] = [];
  for (let { before } = search; ; await giveWay(ctx)) {
    const rows = await listMatching(ctx.db, id, stretch, { ...search, before });
    matches.push(...(await withoutFoldedHits(ctx, rows, search)));
    before = rows.at(search.limit - 1);
    if (!before || matches.length >= search.limit) return matches;
  }
}

/** A poll is no hit if its match is in a choice that is folded for the reader. */
async function withoutFoldedHits(ctx: Context, rows: MessageRow[], { words, readerId, hiddenSenderIds }: Search) {
  if (hiddenSenderIds.length === 0) return rows;
  const ballotsOf = await readBallots(ctx, rows);
  return rows.filter((row) => {
    const question = unpackQuestion({ ...row, ballots: ballotsOf(row) });
    if (!question) return true;
    const shown = fold(contentSeenBy(readerId, (userId) => hiddenSenderIds.includes(userId), question));
    return words.every((word) => shown.includes(word));
  });
}
