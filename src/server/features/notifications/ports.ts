import type { Commitment } from '#core/availability/schedule.ts';
import type { Interval } from '#core/time/interval.ts';

declare module '#server/platform/context.ts' {
  interface Ports {
    /** The ids of the people who have blocked this person. */
    findBlockers(ctx: Context, userId: string): Promise<string[]>;
    countUnreadConversations(ctx: Context, userId: string): Promise<number>;
    /** A person's shifts, which are busy, and the rest after them, which is unavailable. */
    listDuties(ctx: Context, userId: string, range: Interval): Promise<Commitment[]>;
  }
}
