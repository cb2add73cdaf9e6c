import { defineFact } from '#server/platform/facts.ts';

/** Each of these facts is announced while the lock on its two people is held. */
type Pair = { userIds: [string, string] };

export const friendshipBegan = defineFact<Pair>();

/** One of the two removed or blocked the other, or erased their account. */
export const friendshipEnded = defineFact<Pair>();

/** The first person blocked the second. If they were friends, `friendshipEnded` came just before. */
export const personBlocked = defineFact<Pair>();

/** The first person no longer blocks the second. */
export const personUnblocked = defineFact<Pair>();
