import type { Rhythm } from '#core/meetups/rhythm.ts';
import type { Instant } from '#core/time/instant.ts';

export interface RhythmRow extends Rhythm {
  userId: string;
  /** A friend's user id, or a group's id. */
  companyId: string;
  createdAt: Instant;
}

declare module '#server/platform/db/tables.ts' {
  interface Tables {
    rhythms: RhythmRow;
  }
}
