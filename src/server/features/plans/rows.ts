import type { Plan } from '#contract/plans/shapes.ts';
import type { Answer } from '#core/plans/attendance.ts';
import type { Exceptions } from '#core/plans/occurrences.ts';
import type { Vote } from '#core/plans/tally.ts';
import type { Timing } from '#core/plans/timing.ts';
import type { Instant } from '#core/time/instant.ts';
import type { Interval } from '#core/time/interval.ts';
import type { PlainDate } from '#core/time/plain-date.ts';
import type { Json } from '#server/platform/db/json.ts';

/** An event, or the poll that will become it. */
export interface EventRow {
  id: string;
  hostId: string;
  state: Plan['state'];
  title: string;
  description: string;
  location: string;
  timeZone: string;
  /** Null until there is a date. */
  timing: Json<Timing> | null;
  exceptions: Json<Exceptions>;
  /** Around all its dates, or all its options. */
  startsAt: Instant;
  endsAt: Instant;
  capacity: number | null;
  maxPlusOnes: number;
  deadline: Instant | null;
  quorum: number | null;
  options: Json<PollOption[]>;
  items: Json<BringItem[]>;
  /** The conversation in which it was posted. */
  postedIn: string | null;
  ideaId: string | null;
  guestToken: string | null;
  /** Rises with each change that calendars must take up. */
  sequence: number;
  changedAt: Instant;
  createdAt: Instant;
}

export interface PollOption extends Interval {
  id: string;
}

export interface BringItem {
  id: string;
  name: string;
  /** A participant's id. */
  claimedBy: string | null;
}

/** Someone invited, with an account or as a guest, and all their answers. */
export interface ParticipantRow extends Answer {
  id: string;
  eventId: string;
  userId: string | null;
  guestName: string | null;
  /** Of the cookie that makes these answers theirs. */
  guestKeyHash: string | null;
  dates: Json<Record<PlainDate, Answer>>;
  votes: Json<Record<string, Vote>>;
  /** For dates that became theirs after they had answered: by a freed seat, or a longer series. */
  bookedAt: Json<Record<PlainDate, Instant>>;
  /** The starts of the dates whose clash they have been told of. */
  clashesTold: Json<Instant[]>;
  createdAt: Instant;
}

/** Someone whom the host took off a plan. Only a new invitation lets them back in. */
export interface RemovedParticipantRow {
  eventId: string;
  userId: string;
}

export interface PlanFeedRow {
  userId: string;
  token: string;
}

declare module '#server/platform/db/tables.ts' {
  interface Tables {
    events: EventRow;
    participants: ParticipantRow;
    removedParticipants: RemovedParticipantRow;
    planFeeds: PlanFeedRow;
  }
}
