import type { NoticeType } from '#contract/chat/messages.ts';
import type { Instant } from '#core/time/instant.ts';
import type { Flag } from '#server/platform/db/flag.ts';
import type { Json } from '#server/platform/db/json.ts';

export interface MessageRow {
  conversationId: string;
  seq: number;
  rev: number;
  senderId: string | null;
  clientId: string;
  content: string;
  /** The content without case or accents, for search. */
  searchKey: string;
  photo: Json<{ id: string; width: number; height: number }> | null;
  replyTo: number | null;
  eventId: string | null;
  notice: Json<{ type: NoticeType; userIds: string[] }> | null;
  createdAt: Instant;
  editedAt: Instant | null;
  isDeleted: Flag;
}

export interface ReactionRow {
  conversationId: string;
  messageId: string;
  userId: string;
  emoji: string;
  createdAt: Instant;
}

declare module '#server/platform/db/tables.ts' {
  interface Tables {
    messages: MessageRow;
    reactions: ReactionRow;
  }
}
