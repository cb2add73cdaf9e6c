import type { Database } from '#server/platform/db/engine.ts';
import type { Tables } from '#server/platform/db/tables.ts';

type Key<Table extends keyof Tables> = (keyof Tables[Table] & string)[];

/** The key by which each table is read in pages. A table comes after those it refers to, and null leaves it out. */
export const BACKUP_KEYS: { [Table in keyof Tables]: Key<Table> | null } = {
  serverValues: ['name'],
  jobs: ['kind', 'subject'],
  activeDays: ['date'],
  users: ['id'],
  sessions: ['id'],
  accountLinks: ['tokenHash'],
  identities: ['issuer', 'sub'],
  passkeys: ['id'],
  spentChallenges: ['id'],
  mails: ['id'],
  images: ['id'],
  keptProfiles: ['userId', 'viewerId'],
  notifications: ['userId', 'kind', 'topic', 'actorId'],
  notificationPreferences: ['userId'],
  pushSubscriptions: ['sessionId'],
  blocks: ['userId', 'blockedId'],
  hiddenFrom: ['userId', 'viewerId'],
  availabilityAsks: ['userId', 'askedId'],
  friendRequests: ['id'],
  friendships: ['userId', 'friendId'],
  inviteLinks: ['userId'],
  removedFriends: ['userId', 'removedId'],
  receivedInvites: ['userId', 'inviterId'],
  conversations: ['id'],
  members: ['conversationId', 'userId'],
  joinRequests: ['userId', 'conversationId'],
  groupRemovals: ['userId', 'conversationId'],
  messages: ['conversationId', 'seq'],
  reactions: ['messageId', 'userId'],
  calendarSources: ['id'],
  sourceTimes: ['sourceId', 'part'],
  busyWeeks: ['userId', 'startsAt'],
  slotMarks: ['userId', 'date', 'slot'],
  rangeMarks: ['id'],
  routines: ['userId'],
  events: ['id'],
  participants: ['id'],
  guests: ['participantId'],
  guestKeys: ['participantId', 'keyHash'],
  pollOptions: ['id'],
  votes: ['participantId', 'optionId'],
  removedParticipants: ['eventId', 'userId'],
  handovers: ['userId', 'planId'],
  planFeeds: ['userId'],
  ideas: ['id'],
  interests: ['ideaId', 'userId'],
  claims: ['ideaId', 'name'],
  rhythms: ['userId', 'companyId'],
  feedback: ['id'],
  reports: ['id'],
  // These tables describe running processes, which a restore does not bring back.
  nodes: null,
  sockets: null,
};

export async function hasAccounts(db: Database): Promise<boolean> {
  return (await db.selectFrom('users').select('id').limit(1).executeTakeFirst()) !== undefined;
}
