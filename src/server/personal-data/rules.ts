import type { DataSection } from '#contract/personal-data/sections.ts';
import type { Tables } from '#server/platform/db/tables.ts';

type Column<Table extends keyof Tables> = keyof Tables[Table] & string;

interface Personal<Table extends keyof Tables = keyof Tables> {
  section: DataSection;
  /** The column that names its owner. */
  owner: Column<Table>;
  /** The columns that follow the owner in an index, and tell their rows apart. By default, those of the table's key. */
  pagedBy?: Column<Table>[];
  /** The columns that the export leaves out. Every other column is exported. */
  withheld?: Column<Table>[];
  json?: Column<Table>[];
  erasure: 'goes with the account' | 'emptied by its feature' | 'passed on by its feature';
}

/** The rows appear as a field of their owner's row in another section. `sections.ts` puts them there. */
type Folded = Pick<Personal, 'erasure'> & { exportedWithin: DataSection };

/** Each row packs many of a section's rows. `sections.ts` unpacks them. */
type Packed = Pick<Personal, 'erasure'> & { unpackedInto: DataSection[] };

type Rule<Table extends keyof Tables> = Personal<Table> | Folded | Packed | { notExported: string };

const erasure = 'goes with the account';

/** What export and erasure do with each table. A table without a rule fails the type check, and a test. */
export const DATA_RULES: { [Table in keyof Tables]: Rule<Table> } = {
  users: { section: 'account', owner: 'id', withheld: ['passwordHash', 'signUpClientId', 'searchKey'], erasure },
  sessions: { section: 'devices', owner: 'userId', withheld: ['tokenHash'], erasure },
  accountLinks: { section: 'openLinks', owner: 'userId', withheld: ['tokenHash'], erasure },
  identities: { section: 'signInProviders', owner: 'userId', erasure },
  passkeys: { section: 'passkeys', owner: 'userId', json: ['transports'], erasure },
  images: { section: 'images', owner: 'userId', withheld: ['bytes'], erasure },
  notifications: { section: 'notifications', owner: 'userId', json: ['when', 'formerWhen'], erasure },
  notificationPreferences: { section: 'notificationPreferences', owner: 'userId', json: ['changed'], erasure },
  pushSubscriptions: { section: 'pushSubscriptions', owner: 'userId', withheld: ['p256dh', 'auth'], erasure },
  friendships: { section: 'friends', owner: 'userId', erasure },
  friendRequests: { section: 'friendRequests', owner: 'requesterId', erasure },
  inviteLinks: { section: 'inviteLink', owner: 'userId', withheld: ['token'], erasure },
  receivedInvites: { section: 'receivedInvites', owner: 'userId', withheld: ['token'], erasure },
  removedFriends: { section: 'removedFriends', owner: 'userId', erasure },
  keptProfiles: { section: 'keptProfiles', owner: 'userId', withheld: ['searchKey'], erasure },
  blocks: { section: 'blocks', owner: 'userId', erasure },
  hiddenFrom: { section: 'hiddenFrom', owner: 'userId', erasure },
  availabilityAsks: { section: 'availabilityAsks', owner: 'userId', erasure },
  members: { section: 'conversations', owner: 'userId', erasure },
  joinRequests: { section: 'joinRequests', owner: 'userId', erasure },
  messages: {
    section: 'messages',
    owner: 'senderId',
    pagedBy: ['clientId', 'conversationId'],
    withheld: ['searchKey'],
    json: ['photo', 'notice', 'question'],
    erasure: 'emptied by its feature',
  },
  reactions: { section: 'reactions', owner: 'userId', erasure },
  mentions: { section: 'mentions', owner: 'userId', erasure },
  ballots: { section: 'chatVotes', owner: 'userId', json: ['picks', 'added'], erasure },
  calendarSources: {
    section: 'calendars',
    owner: 'userId',
    withheld: ['sealed', 'accountKey', 'fingerprint', 'placedIn'],
    json: ['calendars', 'reaches', 'reachMonths', 'forbiddenCalendars'],
    erasure,
  },
  sourceTimes: { unpackedInto: ['busyTimes', 'fileTimes'], erasure },
  writeBacks: { section: 'writeBacks', owner: 'userId', withheld: ['accountKey'], json: ['choices'], erasure },
  writtenEntries: { section: 'writtenEntries', owner: 'userId', withheld: ['hash'], erasure },
  slotMarks: { section: 'slotMarks', owner: 'userId', erasure },
  rangeMarks: { section: 'rangeMarks', owner: 'userId', erasure },
  routines: { section: 'routine', owner: 'userId', json: ['usualHours', 'rota'], erasure },
  events: {
    section: 'hostedPlans',
    owner: 'hostId',
    withheld: ['guestToken', 'revision', 'awaitsAnswers'],
    json: ['timing', 'past', 'grid', 'exceptions', 'items', 'placePoll'],
    erasure: 'passed on by its feature',
  },
  pollOptions: { exportedWithin: 'hostedPlans', erasure: 'passed on by its feature' },
  participants: {
    section: 'planAnswers',
    owner: 'userId',
    pagedBy: ['eventId'],
    json: ['dates', 'earlier', 'bookedAt', 'keptFrom', 'clashesTold', 'calendarVotes'],
    erasure,
  },
  votes: { exportedWithin: 'planAnswers', erasure },
  placeBallots: { exportedWithin: 'planAnswers', erasure },
  planFeeds: { section: 'planFeed', owner: 'userId', withheld: ['token'], erasure },
  ideas: { section: 'ideas', owner: 'authorId', json: ['photo', 'audienceIds', 'items'], erasure },
  interests: { section: 'ideaInterests', owner: 'userId', erasure },
  claims: { section: 'ideaClaims', owner: 'userId', erasure },
  rhythms: { section: 'rhythms', owner: 'userId', erasure },
  feedback: { section: 'feedback', owner: 'userId', erasure },
  reports: { section: 'reports', owner: 'userId', withheld: ['reportedAs', 'keptUntil'], erasure },

  busyWeeks: { notExported: 'A merged copy of the busy times that are exported, which goes with the account' },
  imagePreviews: { notExported: 'A smaller copy of a photo that is exported, which goes with that photo' },
  conversations: { notExported: 'It belongs to all its members, and goes with the last' },
  guests: { notExported: 'A guest has no account. They erase their own answer, and it goes with the plan' },
  guestKeys: { notExported: 'The hashes by which the browsers of a guest are known, which go with the guest' },
  groupRemovals: { notExported: 'Two ids that keep someone out of a group, and go with the group or the account' },
  guestContacts: {
    notExported: 'A guest’s address, which not even the host may see. It is erased soon after the plan',
  },
  guestNotices: { notExported: 'Kept only until it is sent to a guest, and goes with their address' },
  guestFeeds: { notExported: 'A guest’s secret token, which goes with their answer or within days of it' },
  tellings: { notExported: 'Says that a plan’s date has just changed, and goes with the plan' },
  tellingOutcomes: { notExported: 'Says whether that change reached a guest, and goes with the participant' },
  answerReminders: { notExported: 'Says when a host last asked for an answer, and goes with the participant' },
  mailedEntries: { notExported: 'Repeats the answer that was last mailed, and goes with the plan or the account' },
  removedParticipants: { notExported: 'Two ids that keep someone out of a plan, and go with the plan or the account' },
  handovers: { notExported: 'Written once the account is closed, and goes with it' },
  mails: { notExported: 'Kept only until it is sent, and goes with the account' },
  sockets: { notExported: 'Lasts as long as a connection, which erasure closes' },
  jobs: { notExported: 'Holds only ids, and ends by itself once its subject is gone' },
  spentChallenges: { notExported: 'Random numbers that name nobody, kept for about an hour' },
  activeDays: { notExported: 'Counts, with no names' },
  nodes: { notExported: 'About the server' },
  serverValues: { notExported: 'About the server' },
};

/** The tables whose rows have an owner, in the order of the export. */
export const PERSONAL_TABLES = Object.entries(DATA_RULES).flatMap(([table, rule]) =>
  'section' in rule ? { ...rule, table: table as keyof Tables } : [],
);

export type PersonalTable = (typeof PERSONAL_TABLES)[number];
