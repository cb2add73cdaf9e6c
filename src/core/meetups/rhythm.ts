import { DAY, type Instant } from '../time/instant.ts';

export const PACES = ['week', 'two_weeks', 'month', 'three_months', 'six_months'] as const;
export type Pace = (typeof PACES)[number];

const DAYS_OF_PACE: Record<Pace, number> = { week: 7, two_weeks: 14, month: 30, three_months: 91, six_months: 182 };
const LONGEST_SNOOZE_DAYS = 14;

/** Plans that are older than this are not looked at. It is longer than the slowest pace. */
export const HISTORY_LENGTH = 365 * DAY;

/** How often one person would like to meet a friend or a group. */
export interface Rhythm {
  pace: Pace;
  snoozedUntil: Instant | null;
  /** When its owner last said that they had just met, with no plan here. */
  metAt: Instant | null;
  /** When its owner was last notified that it is due. */
  toldAt: Instant | null;
}

/** What my plans say about a friend or a group. */
export interface History {
  lastMetAt: Instant | null;
  /** Whether a plan or a poll with them is still to come. */
  hasPlan: boolean;
  /** The start of the next that is theirs alone: posted in the group, or for us two. It is infinite if there is none. */
  ownPlanAt: Instant;
}

export const snoozeLengthOf = (pace: Pace) => Math.min(DAYS_OF_PACE[pace], LONGEST_SNOOZE_DAYS) * DAY;

export const isSnoozed = ({ snoozedUntil }: Rhythm, now: Instant) => snoozedUntil !== null && snoozedUntil > now;

export function lastMeetingOf(rhythm: Rhythm | undefined, { lastMetAt }: History): Instant | null {
  return Math.max(rhythm?.metAt ?? 0, lastMetAt ?? 0) || null;
}

/** A rhythm with people whom I have never met here is due at once. */
export function isDue(rhythm: Rhythm, history: History, now: Instant): boolean {
  const dueAt = (lastMeetingOf(rhythm, history) ?? 0) + DAYS_OF_PACE[rhythm.pace] * DAY;
  return dueAt <= now && !history.hasPlan && !isSnoozed(rhythm, now);
}

/** One notification is all that a gap gets, however long it lasts. Only meeting again allows another. */
export function deservesNotice(rhythm: Rhythm, history: History, now: Instant): boolean {
  const wasTold = rhythm.toldAt !== null && rhythm.toldAt > (lastMeetingOf(rhythm, history) ?? 0);
  return isDue(rhythm, history, now) && !wasTold;
}
