import type { FriendLabel, RequestStatus } from '#contract/friends/friends.ts';
import type { SharingLevel } from '#core/availability/sharing-level.ts';
import type { Instant } from '#core/time/instant.ts';
import type { Flag } from '#server/platform/db/flag.ts';

/** The latest request between two people, whichever of them made it. */
export interface FriendRequestRow {
  id: string;
  pairKey: string;
  requesterId: string;
  addresseeId: string;
  status: RequestStatus;
  clientId: string | null;
  createdAt: Instant;
}

/** One side of a friendship: how `userId` labels `friendId`, and what they share with them. */
export interface FriendshipRow {
  userId: string;
  friendId: string;
  label: FriendLabel;
  customLabel: string | null;
  sharing: SharingLevel;
  awaitsReview: Flag;
  createdAt: Instant;
}

export interface InviteLinkRow {
  userId: string;
  token: string;
  /** Null until its owner has chosen. */
  sharing: SharingLevel | null;
}

/** `removedId` is a former friend of `userId`. Neither an invite link nor a shared group gives them access again. */
export interface RemovedFriendRow {
  userId: string;
  removedId: string;
}

export interface ReceivedInviteRow {
  userId: string;
  inviterId: string;
  token: string | null;
  createdAt: Instant;
}

export interface BlockRow {
  userId: string;
  blockedId: string;
  createdAt: Instant;
}

/** What `userId` shares with a group does not reach `viewerId`. A friend has a level of their own, and so no such row. */
export interface HiddenFromRow {
  userId: string;
  viewerId: string;
  createdAt: Instant;
}

declare module '#server/platform/db/tables.ts' {
  interface Tables {
    blocks: BlockRow;
    friendRequests: FriendRequestRow;
    friendships: FriendshipRow;
    hiddenFrom: HiddenFromRow;
    inviteLinks: InviteLinkRow;
    removedFriends: RemovedFriendRow;
    receivedInvites: ReceivedInviteRow;
  }
}
