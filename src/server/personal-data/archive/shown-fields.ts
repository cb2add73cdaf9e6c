import type { DataSection } from '#contract/personal-data/sections.ts';
import type { Rota } from '#core/availability/rota.ts';
import { stretchesOf } from '#core/availability/typical-week.ts';
import type { UsualHours } from '#core/availability/usual-hours.ts';
import type { PlanState } from '#core/plans/plan.ts';
import { type DailySpan, formatTimeOfDay } from '#core/time/time-of-day.ts';
import type { ArchiveTexts } from '#server/platform/locales/en/archive.ts';
import type { Row } from '../owned-rows.ts';

type Field = keyof ArchiveTexts['fields'];

const TIMES: Field[] = ['startsAt', 'endsAt'];

/** What a page shows of each row, in order. The first field is the entry's heading. The data file has all the others. */
export const SHOWN_FIELDS: Record<Exclude<DataSection, 'messages'>, [Field, ...Field[]]> = {
  account: [
    'name',
    'username',
    'email',
    'city',
    'country',
    'language',
    'timeZone',
    'isPaused',
    'isSearchable',
    'showsEmail',
    'showsPresence',
    'sendsReceipts',
    'createdAt',
  ],
  devices: ['browser', 'system', 'createdAt', 'seenAt', 'expiresAt'],
  signInProviders: ['issuer'],
  passkeys: ['name', 'domain', 'createdAt', 'usedAt'],
  openLinks: ['purpose', 'email', 'expiresAt'],
  images: ['createdAt'],
  notifications: ['title', 'text', 'createdAt'],
  notificationPreferences: ['name', 'switchedOff', 'quietHours'],
  pushSubscriptions: ['endpoint'],
  friends: ['person', 'label', 'customLabel', 'sharing', 'createdAt'],
  friendRequests: ['person', 'status', 'createdAt'],
  receivedRequests: ['person', 'status', 'createdAt'],
  inviteLink: ['withheld', 'sharing'],
  receivedInvites: ['person', 'createdAt'],
  removedFriends: ['person'],
  keptProfiles: ['person', 'seenAs'],
  blocks: ['person', 'createdAt'],
  hiddenFrom: ['person', 'createdAt'],
  availabilityAsks: ['person', 'createdAt'],
  conversations: ['conversation', 'people', 'isMuted', 'joinedAt'],
  joinRequests: ['conversation', 'sharing', 'createdAt'],
  reactions: ['emoji', 'conversation', 'createdAt'],
  mentions: ['conversation'],
  chatVotes: ['conversation', 'picks', 'added', 'createdAt'],
  calendars: ['name', 'kind', 'login', 'addresses', 'calendars', 'syncedAt', 'createdAt'],
  busyTimes: ['status', ...TIMES],
  fileTimes: ['status', ...TIMES],
  writeBacks: ['name', 'kind'],
  writtenEntries: ['plan', 'endsAt', 'createdAt'],
  slotMarks: ['date', 'slot', 'status', 'note'],
  rangeMarks: ['status', ...TIMES, 'note'],
  routine: ['name', 'usualHours', 'bufferMinutes', 'shifts', 'cycle', 'stamps'],
  hostedPlans: [
    'title',
    'state',
    ...TIMES,
    'repeats',
    'location',
    'description',
    'options',
    'places',
    'items',
    'answers',
  ],
  planAnswers: [
    'plan',
    'host',
    'state',
    ...TIMES,
    'location',
    'status',
    'dates',
    'votedOn',
    'picks',
    'added',
    'brings',
  ],
  planFeed: ['withheld'],
  ideas: ['title', 'note', 'link', 'place', 'items', 'audience', 'people', 'conversation', 'createdAt'],
  ideaInterests: ['idea', 'interest', 'createdAt'],
  ideaClaims: ['idea', 'brings'],
  rhythms: ['name', 'pace', 'metAt', 'snoozedUntil', 'createdAt'],
  feedback: ['title', 'message', 'reply', 'createdAt'],
  reports: ['person', 'reason', 'details', 'excerpt', 'createdAt'],
};

const saySpan = ({ from, to }: DailySpan) => `${formatTimeOfDay(from)}–${formatTimeOfDay(to)}`;

function reshapeRoutine(row: Row, { weekdays }: ArchiveTexts): Row {
  const { shifts = [], cycle, stamps = [] } = (row.rota ?? {}) as Partial<Rota>;
  const shiftName = (id: string | null) => shifts.find((shift) => shift.id === id)?.name ?? '–';
  const hours = (row.usualHours ?? []) as UsualHours;
  return {
    usualHours: hours.map((day, index) => `${weekdays[index]} ${stretchesOf(day).map(saySpan).join(', ') || '–'}`),
    shifts: shifts.map((shift) => `${shift.name} ${saySpan(shift)}`),
    cycle: cycle && { date: cycle.firstDate, days: cycle.days.map(shiftName).join(', ') },
    stamps: stamps.map(({ date, shiftId }) => ({ date, name: shiftName(shiftId) })),
  };
}

function reshapePreferences({ changed }: Row): Row {
  const { quietHours, ...switches } = changed as { quietHours?: DailySpan | null };
  const switchedOff = Object.entries(switches).flatMap(([name, isOn]) => (isOn ? [] : name));
  return { switchedOff, quietHours: quietHours && saySpan(quietHours) };
}

const namesIn = (list: unknown) => (list as { name: string }[]).map(({ name }) => name);

/** Puts what is stored in a shape that only the code understands into fields that a person can read. */
export const RESHAPINGS: { [Name in DataSection]?: (row: Row, texts: ArchiveTexts) => Row } = {
  notificationPreferences: reshapePreferences,
  inviteLink: (_, { withheld }) => ({ withheld }),
  planFeed: (_, { withheld }) => ({ withheld }),
  keptProfiles: ({ firstName, lastName, username }) => ({ seenAs: { firstName, lastName, username } }),
  calendars: ({ calendars }) => ({ calendars: namesIn(calendars) }),
  writeBacks: ({ calendarName }) => ({ name: calendarName }),
  routine: reshapeRoutine,
  hostedPlans: ({ items, options, timing, placePoll }, { weekdays }) => {
    const { isRecurring, daysOfWeek = [] } = (timing as PlanState['timing']) ?? {};
    return {
      items: namesIn(items),
      places: (placePoll as Row | null)?.choices,
      options: (options as Row[]).map(({ start, end }) => ({ start, end })),
      repeats: isRecurring ? daysOfWeek.map((day) => weekdays[day - 1]) : null,
    };
  },
  planAnswers: ({ dates, placeVote }) => ({
    ...(placeVote as Row | null),
    dates: Object.entries(dates as Record<string, Row>).map(([date, { status }]) => ({ date, status })),
  }),
  ideaClaims: ({ name }) => ({ brings: name }),
};
