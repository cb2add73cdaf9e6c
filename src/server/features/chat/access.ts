import type { Membership } from '#server/features/groups/access.ts';
import type { Context } from '#server/platform/context.ts';
import { orNotFound } from '#server/platform/http/api-error.ts';
import { findMessage } from './message-queries.ts';
import type { MessageRow } from './rows.ts';

/** A member cannot reach a message that was sent before they joined. */
export async function accessMessage(
  ctx: Context,
  { conversationId, joinedAfter }: Membership,
  seq: number,
): Promise<MessageRow> {
  return orNotFound(seq > joinedAfter ? await findMessage(ctx.db, { conversationId, seq }) : undefined);
}
