// This file must not import zod: the web app reads these limits at run time, and zod would then load with it.
import { DAY, HOUR, MINUTE } from '#core/time/instant.ts';

export const MEGABYTE = 1024 * 1024;

export const MAX_BODY_BYTES = 64 * 1024;
/** The objects and lists of a large body, and all its values. No valid import of 8 MB has as many. */
export const MAX_BODY_CONTAINERS = 160_000;
export const MAX_BODY_VALUES = 500_000;
/** How many requests of one kind a caller has under way. Further ones wait, up to the next two limits. */
export const MAX_REQUESTS_AT_ONCE = 4;
export const MAX_REQUESTS_WAITING = 200;
export const MAX_UPLOADS_WAITING = 30;
/** How many pictures of one account's links may wait to be drawn, and how much of those drawn each node keeps. */
export const MAX_LINK_PICTURES_WAITING = 20;
export const LINK_PICTURE_CACHE_BYTES = 6 * MEGABYTE;
export const MAX_ID_LENGTH = 100;
export const MAX_LINK_LENGTH = 2000;
/** Microsoft's codes run to thousands of characters. */
export const MAX_CONSENT_CODE_LENGTH = 12_000;
/** The code that a sign-in provider sends back. Microsoft's can be longer than a link. */
export const MAX_PROVIDER_CODE_LENGTH = 8000;

export const MAX_EMAIL_LENGTH = 254;
export const MIN_PASSWORD_LENGTH = 10;
export const MAX_PASSWORD_LENGTH = 200;
export const MAX_NAME_LENGTH = 60;
export const MAX_SETTING_LENGTH = 64;
export const SESSION_LIFETIME = DAY;
/** It counts from the session's last use. */
export const STAY_CONNECTED_LIFETIME = 30 * DAY;
/** A session's use is written down at most this often. */
export const SESSION_USE_PRECISION = HOUR;
/** How long a session may make sensitive changes after its owner has confirmed, or add a passkey after it began. */
export const CONFIRMATION_LIFETIME = 10 * MINUTE;

export const MAX_PASSKEYS = 20;
export const PASSKEY_PROMPT_TIMEOUT = 5 * MINUTE;
export const PASSKEY_CHALLENGE_LIFETIME = 15 * MINUTE;
/** WebAuthn allows an id of 1023 bytes. Both lengths count characters of base64url. */
export const MAX_PASSKEY_ID_LENGTH = 1364;
export const MAX_PASSKEY_PART_LENGTH = 16_000;
export const MAX_PASSKEY_TRANSPORTS = 10;

export const MIN_SEARCH_LENGTH = 2;
export const MAX_SEARCH_LENGTH = 100;
export const MAX_SEARCH_RESULTS = 20;
export const MAX_CUSTOM_LABEL_LENGTH = 40;

export const MAX_SOURCES = 20;
/** The coming entries that are written to one calendar. */
export const MAX_WRITTEN_ENTRIES = 2000;
export const MAX_SOURCE_NAME_LENGTH = 120;
export const MAX_IMPORT_INTERVALS = 50_000;
export const MAX_IMPORT_BYTES = 8 * MEGABYTE;
export const MAX_CALENDARS_PER_SOURCE = 500;
export const MAX_OWN_ADDRESSES = 10;
export const MAX_CREDENTIAL_LENGTH = 500;

export const MAX_BUFFER_MINUTES = 240;
export const MAX_SLOTS_AT_ONCE = 1200;
export const MAX_RANGE_MARKS = 500;
export const MAX_FREE_UNTIL_HOURS = 24;
export const MAX_STRETCHES_PER_DAY = 12;
export const MAX_SHIFTS = 12;
export const MAX_SHIFT_NAME_LENGTH = 30;
export const MAX_CYCLE_DAYS = 182;
export const MAX_STAMPS = 800;
/** One person may ask another to show when they are free only this often. */
export const DAYS_BETWEEN_ASKS = 7;

export const MAX_NOTE_LENGTH = 200;
export const MAX_RANGE_DAYS = 400;
export const MAX_EVERYONE_RANGE_DAYS = 62;
export const MAX_SUGGESTION_RANGE_DAYS = 200;
/** Keep this at least `MAX_GROUP_MEMBERS`, because the finder can open with a whole group chosen. */
export const MAX_SUGGESTION_PEOPLE = 500;
/** How many stretches of a plan one call can check against people's availability. */
export const MAX_TIMES_CHECKED = 120;
export const MIN_MEETING_MINUTES = 5;
export const MAX_MEETING_MINUTES = 72 * 60;

export const MAX_MESSAGE_LENGTH = 4000;
/** Further names in one message are plain text. */
export const MAX_MENTIONS = 100;
/** A conversation lists this many of my unread mentions, the latest ones. */
export const MAX_UNREAD_MENTIONS = 100;
export const PAGE_SIZE = 50;
export const MAX_PAGE_SIZE = 200;
export const MAX_MESSAGE_RESULTS = 50;
/** It counts only the pins that the member can see, because a newcomer could not unpin the others. */
export const MAX_PINS = 10;
/** Earlier members see the pins of several newcomers too, and so may have more than `MAX_PINS`. */
export const MAX_PINS_LISTED = 50;
export const MAX_GROUP_NAME_LENGTH = 60;
export const MAX_GROUP_MEMBERS = 500;
/** How many people may wait for approval in one group. */
export const MAX_JOIN_REQUESTS = 100;
export const NAMES_ON_GROUP_LINK = 4;
/** How many of a group's earlier plans a newcomer is offered at once. */
export const MAX_MISSED_PLANS = 3;
export const MAX_RECEIPTS_AT_ONCE = 200;
export const MAX_TITLE_LENGTH = 120;
export const MAX_NOTIFICATIONS = 200;

export const MAX_LOCATION_LENGTH = 200;
export const MAX_PLUS_ONES = 10;
// The limits that a plan's rules check themselves are in core/plans/limits.ts.

export const MAX_OWN_IDEAS = 500;
export const MAX_IDEAS_LISTED = 2000;

/** How many proposals Home gets. */
export const MAX_MEETUPS = 5;
/** Besides due rhythms, proposals are sought for this many groups and as many close friends, and this many people in all. */
export const MAX_MEETUP_COMPANIES = 12;
export const MAX_MEETUP_PEOPLE = 100;

export const MAX_PHOTO_BYTES = 15 * MEGABYTE;
export const MAX_ALBUM_PHOTOS = 30;
export const MAX_PICTURE_BYTES = 3 * MEGABYTE;
export const MAX_IMAGE_PIXELS = 64_000_000;
export const MAX_DECODING_BYTES = 150 * MEGABYTE;
export const MAX_ANIMATION_FRAMES = 500;
/** The pixels of all of an animation's frames together. Encoding this many takes about `MAX_DECODING_BYTES`. */
export const MAX_ANIMATION_PIXELS = 40_000_000;
/** About 3,000 photos from a phone, with their previews. */
export const IMAGE_QUOTA_BYTES = 1000 * MEGABYTE;

export const MAX_FRAME_BYTES = 4096;
export const MAX_FRAMES_PER_HEARTBEAT = 250;
export const MAX_SOCKETS_PER_ACCOUNT = 50;

export interface RateLimit {
  max: number;
  window: number;
  /** What the limit is counted for. A club may share one network address, so only limits per account are tight. */
  per: 'address' | 'account' | 'email' | 'inbox';
  /** If true, a request that succeeds does not count against the limit. */
  onlyFailures?: boolean;
  /** If true, the count for an e-mail address starts again when its account gets a new password. */
  endsWithPassword?: boolean;
}

export const RATE_LIMITS = {
  read: { max: 1200, window: MINUTE, per: 'account' },
  write: { max: 600, window: MINUTE, per: 'account' },
  download: { max: 3000, window: MINUTE, per: 'account' },
  visit: { max: 6000, window: MINUTE, per: 'address' },
  providerSignIn: { max: 1200, window: MINUTE, per: 'address' },
  signUp: { max: 300, window: HOUR, per: 'address' },
  signInToAccount: { max: 10, window: 15 * MINUTE, per: 'email', onlyFailures: true, endsWithPassword: true },
  signInFromAddress: { max: 300, window: 15 * MINUTE, per: 'address', onlyFailures: true },
  resetForAccount: { max: 5, window: HOUR, per: 'email' },
  resetFromAddress: { max: 100, window: HOUR, per: 'address' },
  credentialChange: { max: 10, window: 15 * MINUTE, per: 'account' },
  passkeyUse: { max: 600, window: 15 * MINUTE, per: 'account' },
  passkeyAddition: { max: 30, window: HOUR, per: 'account' },
  export: { max: 20, window: HOUR, per: 'account' },
  feedback: { max: 30, window: HOUR, per: 'account' },
  search: { max: 120, window: MINUTE, per: 'account' },
  inviteLookUp: { max: 600, window: MINUTE, per: 'address' },
  friendRequest: { max: 300, window: HOUR, per: 'account' },
  availabilityAsk: { max: 30, window: HOUR, per: 'account' },
  calendarImport: { max: 120, window: HOUR, per: 'account' },
  calendarConnect: { max: 60, window: HOUR, per: 'account' },
  calendarSync: { max: 120, window: HOUR, per: 'account' },
  message: { max: 600, window: MINUTE, per: 'account' },
  receipts: { max: 600, window: MINUTE, per: 'account' },
  groupChange: { max: 300, window: HOUR, per: 'account' },
  groupJoin: { max: 60, window: HOUR, per: 'account' },
  planChange: { max: 300, window: HOUR, per: 'account' },
  planAnswer: { max: 240, window: MINUTE, per: 'account' },
  guestVisit: { max: 1200, window: MINUTE, per: 'address' },
  linkPicture: { max: 120, window: MINUTE, per: 'address' },
  guestMailToInbox: { max: 5, window: HOUR, per: 'inbox' },
  guestMailFromAddress: { max: 40, window: HOUR, per: 'address' },
  guestAnswer: { max: 600, window: 10 * MINUTE, per: 'address' },
  upload: { max: 900, window: HOUR, per: 'account' },
  suggestions: { max: 120, window: MINUTE, per: 'account' },
} as const satisfies Record<string, RateLimit>;

export type RateLimitName = keyof typeof RATE_LIMITS;
