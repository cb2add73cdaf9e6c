// The limits that keep the notification "You and Ben are both free…" rare. See docs/realtime.md.

/** Someone with at most this many friends hears of any of them. With more, they hear only of close friends and family. */
export const SMALL_CIRCLE = 12;
/** The time that it names is at most this many days ahead. */
export const FREE_TOGETHER_DAYS_AHEAD = 7;
/** A person gets one in this many days, and one a week about the same friend. */
export const FREE_TOGETHER_DAYS_APART = 3;
/** At most this many people are told of one person in a week. */
export const MAX_TOLD_OF_ONE_FRIEND = 8;
