import type { LinkPurpose, ProviderId } from '#contract/accounts/credentials.ts';
import type { Instant } from '#core/time/instant.ts';
import type { PlainDate } from '#core/time/plain-date.ts';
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
    keptProfiles: KeptProfileRow;
    activeDays: ActiveDayRow;
  }
}
