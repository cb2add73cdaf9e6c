import type { Telling } from '#contract/plans/telling.ts';
import type { PlainDate } from '#core/time/plain-date.ts';
import type { Flag } from '#server/platform/db/flag.ts';
import type { Json } from '#server/platform/db/json.ts';

/** The last time that a plan's date was set, moved or called off, which its host is offered to pass on. */
export interface TellingRow {
  planId: string;
  /** The plan's `sequence` after that change. */
  sequence: number;
  change: Telling['change'];
  /** For single dates of a series. The one that changed last comes last. */
  dates: Json<PlainDate[]>;
  isAskedAgain: Flag;
  isDone: Flag;
}

/** How that change reached someone who was in the plan at the time. */
export interface OutcomeRow {
  participantId: string;
  planId: string;
  outcome: Exclude<keyof Telling['reached'], 'sending'>;
}

declare module '#server/platform/db/tables.ts' {
  interface Tables {
    tellings: TellingRow;
    tellingOutcomes: OutcomeRow;
  }
}
