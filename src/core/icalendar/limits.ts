export const MAX_CALENDAR_MEGABYTES = 100;
/** The limit on a file, and on all the calendars of an archive together once unzipped. */
export const MAX_CALENDAR_BYTES = MAX_CALENDAR_MEGABYTES * 1024 * 1024;
/** Counts the lines about time or structure, and damaged lines. A real calendar of 100 MB has far fewer. */
export const MAX_ENTRIES = 4_000_000;
/** The limit on a line about time, with room for 60,000 dates. Notes and attachments may be any length. */
export const MAX_LINE_BYTES = 1024 * 1024;
/** How deep components may nest. Real calendars reach four levels. */
export const MAX_DEPTH = 16;
/** Counts the occurrences in and around the window. An event every minute for a year fits. */
export const MAX_OCCURRENCES = 1_000_000;
/** Counts the dates tried in the search for occurrences. It stops rules that seldom or never give one. */
export const MAX_SEARCH_STEPS = 10_000_000;
/** Counts the different `TZID`s of a calendar. Any further ones are treated as unknown zones. */
export const MAX_ZONE_NAMES = 1000;
export const MAX_WARNINGS = 100;
