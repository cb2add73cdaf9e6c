import type { Conversation } from '#contract/chat/conversations.ts';
import type { NoticeType } from '#contract/chat/messages.ts';
import type { SharingLevel } from '#core/availability/sharing-level.ts';
import type { Instant } from '#core/time/instant.ts';
import type { Flag } from '#server/platform/db/flag.ts';
import type { Json } from '#server/platform/db/json.ts';

export interface ConversationRow {
  id: string;
  kind: Conversation['kind'];
  /** Makes it unique: a pair of people, or a creator and their clientId. */
  origin: string;
  name: string | null;
  eventId: string | null;
  creatorId: string | null;
  seq: number;
  rev: number;
  /** Of the last message, which orders the list. */
  activeAt: Instant;
  /** Of the last rev. */
  changedAt: Instant;
}

export interface MemberRow {
  conversationId: string;
  userId: string;
  /** The other person of a direct conversation. */
  friendId: string | null;
  joinedAfter: number;
  deliveredSeq: number;
  readSeq: number;
  /** How far the others may know that they have read. It stands still while they send no receipts. */
  shownReadSeq: number;
  isMuted: Flag;
  /** With members who are not their friends. */
  sharing: SharingLevel;
  joinedAt: Instant;
}

export interface MessageRow {
  conversationId: string;
  seq: number;
  rev: number;
  senderId: string | null;
  clientId: string;
  content: string;
  /** The folded content. */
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
    conversations: ConversationRow;
    members: MemberRow;
    messages: MessageRow;
    reactions: ReactionRow;
  }
}
