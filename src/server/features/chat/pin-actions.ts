import { MAX_PINS } from '#contract/limits.ts';
import { HOUR } from '#core/time/instant.ts';
import type { Membership } from '#server/features/groups/access.ts';
import { inConversation } from '#server/features/groups/roster-actions.ts';
import type { Context } from '#server/platform/context.ts';
import { fromJson } from '#server/platform/db/json.ts';
import { ApiError, orNotFound } from '#server/platform/http/api-error.ts';
import { accessMessage } from './access.ts';
import { findHead } from './conversation-queries.ts';
import { type Dressed, dressOne } from './dressed.ts';
import { refuseIfClosed, revise } from './message-actions.ts';
import { listBetween } from './message-queries.ts';
import { writeNews } from './notice-actions.ts';
import { listPins } from './pin-queries.ts';
import type { MessageRow } from './rows.ts';

/** A pin gets no second line in the thread while its first is this recent, and among this many last messages. */
const STILL_FRESH = { age: HOUR, messages: 30 };

async function wasJustAnnounced({ db, clock }: Context, { conversationId: id, seq }: MessageRow): Promise<boolean> {
  const head = orNotFound(await findHead(db, { id }));
  const latest = await listBetween(db, id, head.seq - STILL_FRESH.messages, head.seq + 1);
  const since = clock.now() - STILL_FRESH.age;
  return latest.some(
    ({ notice, replyTo, createdAt }) =>
      notice && fromJson(notice).type === 'pinned' && replyTo === seq && createdAt > since,
  );
}

/** Asking for what already holds changes nothing, so a retry is harmless. Unpinning leaves no line in the thread. */
export function setPinned(ctx: Context, membership: Membership, seq: number, isPinned: boolean): Promise<Dressed> {
  return inConversation(ctx, membership, async (ctx, by) => {
    refuseIfClosed(by);
    const row = await accessMessage(ctx, by, seq);
    if (row.isDeleted || row.notice || isPinned === (row.pinnedAt !== null)) return dressOne(ctx, row, by.userId);
    if (isPinned && (await listPins(ctx.db, by)).length >= MAX_PINS)
      throw new ApiError('too_many_pins', { limit: MAX_PINS });
    const revised = await revise(ctx, by, seq, async ({ clock }) => ({ pinnedAt: isPinned ? clock.now() : null }));
    if (isPinned && !(await wasJustAnnounced(ctx, row))) await writeNews(ctx, by, 'pinned', seq);
    return revised;
  });
}
