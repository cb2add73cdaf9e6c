import type { Grid } from '#core/plans/grid/cells.ts';
import type { Participant, Past, PlanState, PollOption, Vote } from '#core/plans/plan.ts';
import type { Timing } from '#core/plans/timing.ts';
import type { Bare } from '#core/questions/ballots.ts';
import type { Question } from '#core/questions/question.ts';
import type { Instant } from '#core/time/instant.ts';
import type { Flag } from '#server/platform/db/flag.ts';
import type { Json } from '#server/platform/db/json.ts';

type Packed<Value, Field extends keyof Value> = { [Name in Field]: Json<Value[Name]> };

/** The fields of a row mean what they do in `PlanState`. */
export interface PlanRow
  extends Omit<
      PlanState,
      | 'hidesAnswers'
      | 'awaitsAnswers'
      | 'timing'
      | 'past'
      | 'grid'
      | 'placePoll'
      | 'exceptions'
      | 'items'
      | 'span'
      | 'options'
      | 'participants'
    >,
    Packed<PlanState, 'exceptions' | 'items'> {
  timing: Json<Timing> | null;
  past: Json<Past> | null;
  grid: Json<Grid> | null;
  placePoll: Json<Bare<Question>> | null;
  hidesAnswers: Flag;
  awaitsAnswers: Flag;
  startsAt: Instant;
  endsAt: Instant;
}

export interface ParticipantRow
  extends Omit<
      Participant,
      | 'guest'
      | 'isCoHost'
      | 'followsCalendar'
      | 'calendarVotes'
      | 'votes'
      | 'dates'
      | 'earlier'
      | 'bookedAt'
      | 'keptFrom'
      | 'clashesTold'
    >,
    Packed<Participant, 'calendarVotes' | 'dates' | 'earlier' | 'bookedAt' | 'keptFrom' | 'clashesTold'> {
  eventId: string;
  isCoHost: Flag;
  followsCalendar: Flag;
}

export interface GuestRow {
  participantId: string;
  name: string;
  linkSeeds: Json<string[]>;
  isAnsweredByHost: Flag;
}

export interface PlanFeedRow {
  userId: string;
  token: string;
  /** To within an hour. */
  readAt: Instant | null;
}

// The table `events` and the columns `eventId` hold plans. They keep the names under which they were released.
declare module '#server/platform/db/tables.ts' {
  interface Tables {
    events: PlanRow;
    participants: ParticipantRow;
    guests: GuestRow;
    /** One row for each browser of a guest. `position` is its place in `keyHashes`. */
    guestKeys: { participantId: string; keyHash: string; position: number };
    pollOptions: { id: string; planId: string; startsAt: Instant; endsAt: Instant } & Pick<
      PollOption,
      'firstDate' | 'lastDate'
    >;
    votes: { participantId: string; optionId: string; vote: Vote };
    /** One participant's part in the question on the place. `picks` and `added` hold the texts of choices. */
    placeBallots: { participantId: string; picks: Json<string[]>; added: Json<string[]> };
    /** Someone whom the host took off a plan. Only a new invitation lets them back in. */
    removedParticipants: { eventId: string; userId: string };
    /** What a host whose account is being erased chose for a plan. An upcoming plan with no row here is called off. */
    handovers: { userId: string; planId: string; heirId: string; keepsDetails: Flag };
    planFeeds: PlanFeedRow;
  }
}
