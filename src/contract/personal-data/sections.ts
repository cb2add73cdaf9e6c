/** The parts of an export. */
export const DATA_SECTIONS = [
  'account',
  'devices',
  'signInProviders',
  'passkeys',
  'openLinks',
  'images',
  'notifications',
  'notificationPreferences',
  'pushSubscriptions',
  'friends',
  'friendRequests',
  'receivedRequests',
  'inviteLink',
  'receivedInvites',
  'removedFriends',
  'keptProfiles',
  'blocks',
  'hiddenFrom',
  'availabilityAsks',
  'conversations',
  'joinRequests',
  'messages',
  'reactions',
  'mentions',
  'chatVotes',
  'calendars',
  'busyTimes',
  'fileTimes',
  'writeBacks',
  'writtenEntries',
  'slotMarks',
  'rangeMarks',
  'routine',
  'hostedPlans',
  'planAnswers',
  'planFeed',
  'ideas',
  'ideaInterests',
  'ideaClaims',
  'rhythms',
  'feedback',
  'reports',
] as const;

export type DataSection = (typeof DATA_SECTIONS)[number];

export const DELETION_WORDS = { en: 'DELETE', fr: 'SUPPRESSION' } as const;

/** How long admins keep a report after the reported person has deleted their account. */
export const REPORT_KEPT_DAYS = 90;
