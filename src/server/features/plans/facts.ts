import { defineFact } from '#server/platform/facts.ts';

// These are announced under the plan's lock, before the change is saved. So every row that they name is still there.
// The ids are those of participants.

/** Two guests of one plan are the same person. `goneId` is about to be deleted, and its browsers pass to `keptId`. */
export const guestsMerged = defineFact<{ planId: string; goneId: string; keptId: string }>();

/**
 * A guest's place passes to an account, and they stop being a guest. Their participant keeps its id, unless the account
 * was in the plan already. It is not announced when the host merges a guest into another member, which proves nothing.
 */
export const guestAdopted = defineFact<{ planId: string; participantId: string; userId: string }>();

/** A guest has reset their personal link, to shut out whoever else had it. Only the browser that did so is still theirs. */
export const personalLinkReset = defineFact<{ planId: string; participantId: string }>();
