import type { AccountLinkRow, ActiveDayRow, IdentityRow, SessionRow, UserRow } from './rows/accounts.ts';
import type { RangeMarkRow, RoutineRow, SlotMarkRow } from './rows/availability.ts';
import type { BusyIntervalRow, FileIntervalRow, SourceRow } from './rows/calendars.ts';
import type { ConversationRow, MemberRow, MessageRow, ReactionRow } from './rows/chat.ts';
import type { FeedbackRow, ReportRow } from './rows/feedback.ts';
import type {
  BlockRow,
  FriendRequestRow,
  FriendshipRow,
  InviteLinkRow,
  ReceivedInviteRow,
  RemovedFriendRow,
} from './rows/friends.ts';
import type { ClaimRow, IdeaRow, InterestRow } from './rows/ideas.ts';
import type { NotificationRow, PreferencesRow, PushSubscriptionRow } from './rows/notifications.ts';
import type { EventRow, ParticipantRow, PlanFeedRow, RemovedParticipantRow } from './rows/plans.ts';
import type { ImageRow, JobRow, MailRow, ServerValueRow } from './rows/platform.ts';
import type { NodeRow, SocketRow } from './rows/presence.ts';

/** The schema after the last migration. Names are the same in SQL, where they are quoted. */
export interface Tables {
  users: UserRow;
  sessions: SessionRow;
  accountLinks: AccountLinkRow;
  identities: IdentityRow;
  activeDays: ActiveDayRow;
  mails: MailRow;
  blocks: BlockRow;
  friendRequests: FriendRequestRow;
  friendships: FriendshipRow;
  inviteLinks: InviteLinkRow;
  removedFriends: RemovedFriendRow;
  receivedInvites: ReceivedInviteRow;
  calendarSources: SourceRow;
  busyIntervals: BusyIntervalRow;
  fileIntervals: FileIntervalRow;
  slotMarks: SlotMarkRow;
  rangeMarks: RangeMarkRow;
  routines: RoutineRow;
  jobs: JobRow;
  serverValues: ServerValueRow;
  images: ImageRow;
  notifications: NotificationRow;
  notificationPreferences: PreferencesRow;
  pushSubscriptions: PushSubscriptionRow;
  nodes: NodeRow;
  sockets: SocketRow;
  conversations: ConversationRow;
  members: MemberRow;
  messages: MessageRow;
  reactions: ReactionRow;
  events: EventRow;
  participants: ParticipantRow;
  removedParticipants: RemovedParticipantRow;
  planFeeds: PlanFeedRow;
  ideas: IdeaRow;
  interests: InterestRow;
  claims: ClaimRow;
  feedback: FeedbackRow;
  reports: ReportRow;
}
