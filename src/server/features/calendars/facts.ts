import { defineFact } from '#server/platform/facts.ts';

/** The busy time that comes from a person's calendars has changed. */
export const busyTimeChanged = defineFact<{ userId: string }>();
