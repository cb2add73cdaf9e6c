import type { NotificationKind } from '#contract/notifications/kinds.ts';
import type { StoredPreferences } from '#contract/notifications/notifications.ts';
import type { Instant } from '#core/time/instant.ts';
import type { Flag } from '#server/platform/db/flag.ts';
import type { Json } from '#server/platform/db/json.ts';
import type { When } from '#server/platform/locales/when.ts';

/** Rows of one kind and topic show as one notification, with several names. */
export interface NotificationRow {
  userId: string;
  kind: NotificationKind;
  topic: string;
  /** Who caused it. When nobody did, this is the reader's own id. */
  actorId: string;
  /** A text to put in the wording, such as a group's name. */
  detail: string;
  when: Json<When> | null;
  /** For a date that has moved, the time that `when` replaces. */
  formerWhen: Json<When> | null;
  /** The page that it opens. It is empty once the notification is retired, and no longer shown. */
  path: string;
  isRead: Flag;
  createdAt: Instant;
}

export interface PreferencesRow {
  userId: string;
  changed: Json<Partial<StoredPreferences>>;
}

/** Where a browser takes its pushes, and the keys with which they are encrypted for it. */
export interface PushTarget {
  endpoint: string;
  p256dh: string;
  auth: string;
}

/** A signed-in browser has at most one subscription, which ends with its session. */
export interface PushSubscriptionRow extends PushTarget {
  sessionId: string;
  userId: string;
}

declare module '#server/platform/db/tables.ts' {
  interface Tables {
    notifications: NotificationRow;
    notificationPreferences: PreferencesRow;
    pushSubscriptions: PushSubscriptionRow;
  }
}
