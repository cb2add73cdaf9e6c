import type { SharingLevel } from '#core/availability/sharing-level.ts';
import type { Instant } from '#core/time/instant.ts';
import type { Flag } from '#server/platform/db/flag.ts';

/**
 * A group is a conversation of the kind `group`. A direct conversation and a plan's chat are stored the same way,
 * so this feature knows who belongs to any conversation, and chat knows what is said in it.
 */
export interface ConversationRow {
  id: string;
  kind: 'direct' | 'group' | 'event';
  /** A unique text that stops it from being made twice: a pair of people, a plan, or a creator and their clientId. */
  origin: string;
  name: string | null;
  eventId: string | null;
  creatorId: string | null;

  // Chat keeps the columns below.
  seq: number;
  rev: number;
  /** When the last message was sent. The list of conversations is sorted by it. */
  activeAt: Instant;
  /** When `rev` last rose. */
  changedAt: Instant;
}

export interface MemberRow {
  conversationId: string;
  userId: string;
  /** The other person of a direct conversation. */
  friendId: string | null;
  /** How much of their availability they show to the members who are not their friends. */
  sharing: SharingLevel;
  joinedAt: Instant;
  /** The conversation's `seq` when they joined. They see only later messages. */
  joinedAfter: number;

  // Chat keeps the columns below.
  deliveredSeq: number;
  readSeq: number;
  /** How far the others are told that this member has read. It stands still while the member sends no receipts. */
  shownReadSeq: number;
  isMuted: Flag;
}

declare module '#server/platform/db/tables.ts' {
  interface Tables {
    conversations: ConversationRow;
    members: MemberRow;
  }
}
