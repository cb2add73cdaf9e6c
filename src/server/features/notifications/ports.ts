import type { Commitment } from '#core/availability/schedule.ts';
import type { Instant } from '#core/time/instant.ts';
import type { Interval } from '#core/time/interval.ts';
import type { NotificationRow } from './rows.ts';

declare module '#server/platform/context.ts' {
  interface Ports {
    /** The ids of the people who have blocked this person. */
    findBlockers(ctx: Context, userId: string): Promise<string[]>;
    /** From when a reminder is of no use. It is undefined if its plan or its date is gone. */
    findReminderEnd(ctx: Context, reminder: Pick<NotificationRow, 'kind' | 'topic'>): Promise<Instant | undefined>;
    countUnreadConversations(ctx: Context, userId: string): Promise<number>;
    /** A person's shifts, which are busy, and the rest after them, which is unavailable. */
    listDuties(ctx: Context, userId: string, range: Interval): Promise<Commitment[]>;
  }
}
