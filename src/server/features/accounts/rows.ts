import type { LinkPurpose, ProviderId } from '#contract/accounts/credentials.ts';
import type { Instant } from '#core/time/instant.ts';
import type { PlainDate } from '#core/time/plain-date.ts';
import type { Flag } from '#server/platform/db/flag.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';

export interface SessionRow {
  id: string;
  tokenHash: string;
  userId: string;
  createdAt: Instant;
  browser: string;
  system: string;
  seenAt: Instant;
  /** It is more than `SESSION_LIFETIME` after `createdAt` exactly when the session stays connected. */
  expiresAt: Instant;
  /** When its owner last showed again that it is them, with a passkey or their password. */
  confirmedAt: Instant | null;
  isByProvider: Flag;
}

export interface PasskeyRow {
  id: string;
  userId: string;
  /** The id that the device gave it, in base64url, as is the key. */
  credentialId: string;
  publicKey: string;
  /** How many times the device says it has signed. It stays 0 for a passkey that is synced. */
  counter: number;
  /** A JSON list of the ways to reach the device, such as `usb`. */
  transports: string;
  isBackedUp: Flag;
  /** The host name that it was made for. */
  domain: string;
  name: string;
  createdAt: Instant;
  usedAt: Instant | null;
}

/** A challenge that a passkey has answered. It is kept until it would have expired. */
interface SpentChallengeRow {
  id: string;
  expiresAt: Instant;
}

/** A link that works once. */
export interface AccountLinkRow {
  tokenHash: string;
  purpose: LinkPurpose;
  /** Null for the first admin's link, which is for whoever opens it. */
  userId: string | null;
  /** The address that the link was mailed to. It is null for a link that was handed over. */
  email: string | null;
  expiresAt: Instant;
}

export interface IdentityRow {
  issuer: string;
  sub: string;
  provider: ProviderId;
  userId: string;
}

/** The name and picture of `userId` as `viewerId` last saw them, before the two parted. */
export interface KeptProfileRow
  extends Pick<UserRow, 'firstName' | 'lastName' | 'username' | 'searchKey' | 'pictureId'> {
  userId: string;
  viewerId: string;
}

export interface ActiveDayRow {
  date: PlainDate;
  people: number;
}

declare module '#server/platform/db/tables.ts' {
  interface Tables {
    sessions: SessionRow;
    accountLinks: AccountLinkRow;
    identities: IdentityRow;
    passkeys: PasskeyRow;
    spentChallenges: SpentChallengeRow;
    keptProfiles: KeptProfileRow;
    activeDays: ActiveDayRow;
  }
}
