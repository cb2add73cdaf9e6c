import { defineFact } from '#server/platform/facts.ts';

/** Something that these people's availability is made of has changed: a calendar, a mark, their hours or a plan. */
export const availabilityChanged = defineFact<{ userIds: string[] }>();
