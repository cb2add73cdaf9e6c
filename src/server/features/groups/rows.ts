import type { SharingLevel } from '#core/availability/sharing-level.ts';
import type { CoverName } from '#core/plans/covers/covers.ts';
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
  /** A null emoji or cover follows the name. */
  emoji: string | null;
  cover: CoverName | null;
  photoId: string | null;
  /** Null while there is no link to join by. */
  linkToken: string | null;
  /** Null once the member who made the link has left. The creator then stands behind it. */
  linkMakerId: string | null;
  needsApproval: Flag;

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
  hasChosenSharing: Flag;
  /** Named by the creator, who is an organiser without this flag. */
  isOrganiser: Flag;
  joinedAt: Instant;
  /** The conversation's `seq` when they joined. They see only later messages. */
  joinedAfter: number;

  // Chat keeps the columns below.
  deliveredSeq: number;
  readSeq: number;
  /** How far the others are told that this member has read. It stands still while the member sends no receipts. */
  shownReadSeq: number;
  isMuted: Flag;
  mutesMentions: Flag;
  /** They have seen their mentions up to here, which may be further than they have read. */
  mentionSeenSeq: number;
}

/** Someone who came by a link that needs approval, and waits. */
interface JoinRequestRow {
  conversationId: string;
  userId: string;
  /** What they will share once they are in. Null if they have not said. */
  sharing: SharingLevel | null;
  createdAt: Instant;
}

declare module '#server/platform/db/tables.ts' {
  interface Tables {
    conversations: ConversationRow;
    members: MemberRow;
    joinRequests: JoinRequestRow;
    /** Who was removed from a group, and can't come back by a link. */
    groupRemovals: { conversationId: string; userId: string };
  }
}
