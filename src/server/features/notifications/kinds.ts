import type { NotificationKind, Preference } from '#contract/notifications/kinds.ts';
import { MINUTE } from '#core/time/instant.ts';

interface Rule {
  /** The preference with which a person switches this kind off. */
  preference?: Preference;
  /** For news that trickles in. The push waits this long for more, and no other follows until the notification is read. */
  gathersFor?: number;
  /** A reminder is about a plan, and must not reach a device once that plan has begun. */
  isReminder?: boolean;
  /** It offers the time that it names, and must not reach a device once that time has come. */
  endsAtItsTime?: boolean;
  /** It stays, with no name in it, when the person who caused it deletes their account. */
  outlivesActor?: boolean;
}

export const RULES: Record<NotificationKind, Rule> = {
  friend_request: { preference: 'friendRequests' },
  friend_added: { preference: 'friendRequests' },
  group_joined: { preference: 'messages' },
  group_organiser: { preference: 'messages' },
  group_inherited: {},
  // This is about who can see a person's time, so nothing switches it off.
  group_link_opened: {},
  join_request: { gathersFor: MINUTE },
  join_approved: {},
  join_refused: {},
  // Nothing sends this kind any more, but release 0.1.0 has stored some.
  availability_update: { preference: 'availabilityUpdates' },
  free_together: { preference: 'availabilityUpdates', endsAtItsTime: true },
  friend_asks_availability: { preference: 'calendarReminders' },
  group_asks_availability: { preference: 'calendarReminders', gathersFor: MINUTE },
  calendar_broken: { preference: 'calendarReminders' },
  calendar_aging: { preference: 'calendarReminders' },
  calendar_shifted: { preference: 'calendarReminders' },
  feedback_reply: {},
  event_invitation: { preference: 'eventInvitations' },
  poll_invitation: { preference: 'eventInvitations' },
  plan_answer: { preference: 'eventInvitations', gathersFor: 10 * MINUTE },
  plan_changed: { preference: 'eventInvitations', outlivesActor: true },
  plan_moved: { preference: 'eventInvitations', outlivesActor: true },
  plan_retimed: { preference: 'eventInvitations', outlivesActor: true },
  plan_cancelled: { preference: 'eventInvitations', outlivesActor: true },
  // This is `plan_cancelled` with no name in it, if the co-host who called the plan off is blocked or has left.
  plan_called_off: { preference: 'eventInvitations', outlivesActor: true },
  plan_left: { preference: 'eventInvitations', outlivesActor: true },
  co_host_named: {},
  co_host_removed: {},
  co_host_left: { preference: 'eventInvitations' },
  plan_inherited: {},
  plan_new_host: { preference: 'eventInvitations' },
  date_skipped: { preference: 'recurringEvents', outlivesActor: true },
  date_moved: { preference: 'recurringEvents', outlivesActor: true },
  date_retimed: { preference: 'recurringEvents', outlivesActor: true },
  poll_confirmed: { preference: 'eventInvitations', outlivesActor: true },
  poll_called_off: { preference: 'eventInvitations' },
  poll_answered: { preference: 'eventInvitations' },
  poll_due: { preference: 'eventInvitations' },
  place_poll: { preference: 'eventInvitations' },
  seat_freed: {},
  date_seat_freed: {},
  seat_lost: {},
  answer_reminder: { preference: 'eventInvitations', isReminder: true },
  event_reminder: { preference: 'calendarReminders', isReminder: true },
  series_reminder: { preference: 'recurringEvents', isReminder: true },
  open_invitation: { preference: 'eventInvitations' },
  invitation_joined: { preference: 'eventInvitations' },
  // Whoever joined may be on their way, so nothing switches this off.
  invitation_ended: {},
  plan_clash: { preference: 'calendarReminders' },
  friend_rhythm: { preference: 'calendarReminders' },
  group_rhythm: { preference: 'calendarReminders' },
};
