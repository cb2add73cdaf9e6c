import { defineFact } from '#server/platform/facts.ts';
import type { Membership } from './access.ts';

// Each of these facts is announced while the conversation's lock is held. `by` is the member who acted.

export const groupRenamed = defineFact<{ by: Membership; name: string }>();

/** People joined a group that already existed. */
export const membersAdded = defineFact<{ by: Membership; userIds: string[] }>();

/** People came in by the link. `by` is the organiser who approved them, or else the person behind the link. */
export const joinedByLink = defineFact<{ by: Membership; userIds: string[] }>();

/** A guarded link is one that needs approval. */
export type LinkState = 'link_opened' | 'link_guarded' | 'link_closed';

export const linkChanged = defineFact<{ by: Membership; state: LinkState }>();

export const memberRemoved = defineFact<{ by: Membership; userId: string }>();

/** A member chose to leave. Their row is still there, so that a last notice can be written in their name. */
export const memberLeft = defineFact<{ by: Membership }>();

/** The creator has left or erased their account, and `by` has taken their place. */
export const groupInherited = defineFact<{ by: Membership }>();

/**
 * Some people are no longer members: they left, were removed or erased their account, or the conversation was erased.
 * `memberIds` lists the members as they were before, so it includes the leavers.
 */
export const membershipsEnded = defineFact<{ conversationId: string; leaverIds: string[]; memberIds: string[] }>();

/** The conversation has lost its members and its name for good. Chat deletes what was said in it, and then its row. */
export const conversationErased = defineFact<{ conversationId: string }>();
