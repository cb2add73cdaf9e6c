import type { Commitment } from '#core/availability/schedule.ts';
import type { Interval } from '#core/time/interval.ts';
import type { UserRow } from './db/user-row.ts';

export interface AvailabilityChange {
  userIds: string[];
  /** All that can change lies in it. Without one, the whole year is compared. */
  range?: Interval;
  /** Done by hand, and so worth a notification. */
  isNews?: boolean;
}

/** What a feature needs from a later one. `wiring.ts` says which function serves each. The context holds them. */
export interface Ports<Context> {
  /** Runs `work` in a transaction, in turn with other changes to these people, then tells those who can see a difference. */
  changeAvailability<T>(ctx: Context, change: AvailabilityChange, work: (ctx: Context) => Promise<T>): Promise<T>;
  /** The time that each person's answers to plans take. Unfiltered, so only for computing availability. */
  loadPlanCommitments(ctx: Context, userIds: string[], range: Interval): Promise<(userId: string) => Commitment[]>;
  /** A person has moved from one zone to another, and their calendars' all-day events must follow. */
  moveCalendars(ctx: Context, owner: UserRow, formerZone: string): Promise<void>;
  /** The busy time of a person's calendars has changed. */
  lookForClashes(ctx: Context, userId: string): Promise<void>;
  /** What a plan made from this idea should bring, and who has offered to. It refuses an idea that the host can't see. */
  itemsOfIdea(ctx: Context, host: UserRow, ideaId: string): Promise<{ name: string; userId?: string }[]>;
  /** These two have parted, so what each said of an idea of the other's goes, if they can no longer see it. */
  partFromIdeas(ctx: Context, oneId: string, otherId: string): Promise<void>;
  /** The same, when some or all of a group's members leave it. `memberIds` includes them. */
  partFromGroupIdeas(ctx: Context, groupId: string, leaverIds: string[], memberIds: string[]): Promise<void>;
  /** What this browser answered as a guest becomes the account's. */
  adoptGuestAnswers(ctx: Context, user: UserRow, cookies: Record<string, string | undefined>): Promise<void>;
  /** A person's shifts, which are busy, and the rest after them, which is unavailable. */
  listDuties(ctx: Context, userId: string, range: Interval): Promise<Commitment[]>;
  countUnreadConversations(ctx: Context, userId: string): Promise<number>;
  /** Whether this is a member's current invite link. */
  isInvitation(ctx: Context, inviterId: string, token: string): Promise<boolean>;
  findBlockers(ctx: Context, userId: string): Promise<string[]>;
  /** Their name, picture or switches changed, so their friends' pages are out of date. */
  announceProfile(ctx: Context, userId: string): Promise<void>;
  /** These people gained or lost a friend, or a friend changed whether they show presence. */
  resendPresence(ctx: Context, userIds: string[]): Promise<void>;
}
