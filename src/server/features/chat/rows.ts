import type { NoticeType } from '#contract/chat/messages.ts';
import type { Mention } from '#core/chat/mentions.ts';
import type { Instant } from '#core/time/instant.ts';
import type { Flag } from '#server/platform/db/flag.ts';
import type { Json } from '#server/platform/db/json.ts';
import type { StoredQuestion } from './questions/rows.ts';

export interface StoredPhoto {
  id: string;
  width: number;
  height: number;
  isAnimated?: boolean;
}

export interface MessageRow {
  conversationId: string;
  seq: number;
  rev: number;
  senderId: string | null;
  clientId: string;
  content: string;
  /** The content without case or accents, for search. */
  searchKey: string;
  /** The first photo, which carries the rest of its album. */
  photo: Json<StoredPhoto & { others?: StoredPhoto[] }> | null;
  replyTo: number | null;
  eventId: string | null;
  notice: Json<{ type: NoticeType; userIds: string[] }> | null;
  question: StoredQuestion | null;
  createdAt: Instant;
  editedAt: Instant | null;
  pinnedAt: Instant | null;
  isDeleted: Flag;
}

export interface ReactionRow {
  conversationId: string;
  messageId: string;
  userId: string;
  emoji: string;
  createdAt: Instant;
}

export interface MentionRow extends Mention {
  conversationId: string;
  seq: number;
}

declare module '#server/platform/db/tables.ts' {
  interface Tables {
    messages: MessageRow;
    reactions: ReactionRow;
    mentions: MentionRow;
  }
}
