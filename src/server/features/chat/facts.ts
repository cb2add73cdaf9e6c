import { defineFact } from '#server/platform/facts.ts';

/** Some or all of a group's members are leaving it. `memberIds` includes them. */
export const membersLeft = defineFact<{ groupId: string; leaverIds: string[]; memberIds: string[] }>();
