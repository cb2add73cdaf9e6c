import type { Audience, Category, Interest, Outing } from '#contract/ideas/kinds.ts';
import type { Instant } from '#core/time/instant.ts';
import type { Flag } from '#server/platform/db/flag.ts';
import type { Json } from '#server/platform/db/json.ts';

export interface IdeaRow {
  id: string;
  authorId: string;
  category: Category;
  outing: Outing | null;
  title: string;
  note: string;
  link: string | null;
  photo: Json<{ id: string; width: number; height: number }> | null;
  minutes: number;
  minPeople: number;
  maxPeople: number | null;
  audience: Audience;
  /** The chosen friends. They see it only while they are friends. */
  audienceIds: Json<string[]>;
  groupId: string | null;
  items: Json<string[]>;
  place: string;
  openUntil: Instant | null;
  isDone: Flag;
  /** When its author last opened it again. A plan that was over by then no longer makes it done. */
  reopenedAt: Instant | null;
  createdAt: Instant;
}

export interface InterestRow {
  ideaId: string;
  userId: string;
  interest: Interest;
  createdAt: Instant;
}

export interface ClaimRow {
  ideaId: string;
  name: string;
  userId: string;
}

declare module '#server/platform/db/tables.ts' {
  interface Tables {
    ideas: IdeaRow;
    interests: InterestRow;
    claims: ClaimRow;
  }
}
