import type { Instant } from '#core/time/instant.ts';

/** The last time that a host reminded this participant to answer. A guest is `told` only once their push or mail has left. */
export interface ReminderRow {
  participantId: string;
  planId: string;
  remindedAt: Instant;
  outcome: 'members' | 'told' | 'untold';
}

declare module '#server/platform/db/tables.ts' {
  interface Tables {
    answerReminders: ReminderRow;
  }
}
