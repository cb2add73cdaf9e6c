/** The groups of notifications that a person can switch off. */
export const PREFERENCES = [
  'friendRequests',
  'messages',
  'calendarReminders',
  'availabilityUpdates',
  'eventInvitations',
  'recurringEvents',
] as const;
export type Preference = (typeof PREFERENCES)[number];

export const NOTIFICATION_KINDS = [
  'friend_request',
  'friend_added',
  'group_joined',
  'group_organiser',
  'group_inherited',
  'group_link_opened',
  'join_request',
  'join_approved',
  'join_refused',
  'availability_update',
  'free_together',
  'friend_asks_availability',
  'group_asks_availability',
  'calendar_broken',
  'calendar_aging',
  'calendar_shifted',
  'feedback_reply',
  'event_invitation',
  'poll_invitation',
  'plan_answer',
  'plan_changed',
  'plan_moved',
  'plan_retimed',
  'plan_cancelled',
  'plan_called_off',
  'plan_left',
  'co_host_named',
  'co_host_removed',
  'co_host_left',
  'plan_inherited',
  'plan_new_host',
  'date_skipped',
  'date_moved',
  'date_retimed',
  'poll_confirmed',
  'poll_called_off',
  'poll_due',
  'poll_answered',
  'place_poll',
  'seat_freed',
  'date_seat_freed',
  'seat_lost',
  'answer_reminder',
  'event_reminder',
  'series_reminder',
  'plan_clash',
  'open_invitation',
  'invitation_joined',
  'invitation_ended',
  'friend_rhythm',
  'group_rhythm',
] as const;
export type NotificationKind = (typeof NOTIFICATION_KINDS)[number];

/** These only tell me of my place in a group, and lead to its chat. So reading that chat marks them as read. */
export const READ_WITH_THE_CHAT: NotificationKind[] = [
  'group_joined',
  'join_approved',
  'group_organiser',
  'group_inherited',
];

/** A plan's page does not show these, so opening it leaves them unread. It marks the plan's other news as read. */
export const NOT_SHOWN_BY_ITS_PAGE: NotificationKind[] = ['plan_left', 'co_host_left'];

/** What the service worker gets, already in its reader's language. */
export interface PushPayload {
  title: string;
  body: string;
  /** The page that a tap opens. */
  path: string;
  /** A later push with the same tag replaces this one. */
  tag: string;
  /** The number for the app's icon: unread notifications plus unread conversations. A guest has none. */
  badge?: number;
}
