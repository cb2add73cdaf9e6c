import type { ChatQuestion } from '#contract/chat/question.ts';
import type { Bare } from '#core/questions/ballots.ts';
import type { Instant } from '#core/time/instant.ts';
import type { Json } from '#server/platform/db/json.ts';

export type StoredQuestion = Json<Bare<ChatQuestion>>;

/** One person's part in one question. `picks` and `added` hold the texts of choices. */
export interface BallotRow {
  conversationId: string;
  seq: number;
  userId: string;
  picks: Json<string[]>;
  added: Json<string[]>;
  createdAt: Instant;
}

declare module '#server/platform/db/tables.ts' {
  interface Tables {
    ballots: BallotRow;
  }
}
