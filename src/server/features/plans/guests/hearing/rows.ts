import type { Language } from '#contract/language.ts';
import type { NotificationKind } from '#contract/notifications/kinds.ts';
import type { Entry } from '#core/icalendar/write/entry.ts';
import type { Instant } from '#core/time/instant.ts';
import type { PlainDate } from '#core/time/plain-date.ts';
import type { Flag } from '#server/platform/db/flag.ts';
import type { Json } from '#server/platform/db/json.ts';

/** The news that a guest can get. A guest is told nothing of other people's answers, or of a new title or description. */
export const GUEST_NEWS = [
  'poll_confirmed',
  'poll_called_off',
  'plan_moved',
  'plan_retimed',
  'plan_changed',
  'plan_new_host',
  'plan_cancelled',
  'date_skipped',
  'date_moved',
  'date_retimed',
  'seat_freed',
  'date_seat_freed',
  'seat_lost',
  'answer_reminder',
  'place_poll',
  'event_reminder',
  'series_reminder',
] as const satisfies NotificationKind[];
export type GuestNews = (typeof GUEST_NEWS)[number];

/** A browser or an e-mail address at which a guest hears of one plan. */
export interface ContactRow {
  id: string;
  planId: string;
  /** Null once the plan is deleted, while the news of that is still to be sent. */
  participantId: string | null;
  way: 'push' | 'mail';
  /** A keyed hash, by which the same address is recognised without being opened. */
  addressKey: string;
  /** The e-mail address or the push subscription, encrypted. */
  sealed: string;
  language: Language;
  timeZone: string;
  clock: '12' | '24';
  isConfirmed: Flag;
  confirmToken: string | null;
  stopToken: string | null;
  askedAt: Instant;
  keptUntil: Instant;
}

/** What it takes to say that a plan is off, once its rows may be gone. It holds no place and no description. */
export interface Farewell {
  title: string;
  /** The page that a tap on the push opens. */
  path: string;
  entry: Entry | null;
}

/** A push or a mail that waits to be sent. It is worded at that moment, from the plan as it then is. */
export interface NoticeRow {
  id: string;
  contactId: string;
  /** `own_entry` puts a mailed entry right after the guest's own answer, or takes it out when they are off the list. */
  kind: GuestNews | 'confirm_address' | 'own_entry';
  /** For news of one date of a series. */
  date: PlainDate | null;
  farewell: Json<Farewell> | null;
  expiresAt: Instant;
}

export interface FeedRow {
  token: string;
  planId: string;
  /** Null once the guest or the plan is gone. The feed then lasts until `keptUntil`, so that calendars learn of it. */
  participantId: string | null;
  language: Language;
  readAt: Instant | null;
  /** The called-off entry of a plan that was deleted. */
  farewell: Json<Entry> | null;
  keptUntil: Instant | null;
}

declare module '#server/platform/db/tables.ts' {
  interface Tables {
    guestContacts: ContactRow;
    guestNotices: NoticeRow;
    guestFeeds: FeedRow;
  }
}
