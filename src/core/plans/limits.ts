import { HOUR } from '../time/instant.ts';

export const MAX_PARTICIPANTS = 500;
/** The browsers, and the personal links, by which one guest is known. Past this, the oldest stop working. */
export const MAX_WAYS_IN = 20;
export const MAX_CO_HOSTS = 10;
export const MAX_POLL_OPTIONS = 50;
export const MAX_GRID_DAYS = 62;
/** In one request. A body of the usual size holds about this many. */
export const MAX_STROKES = 700;
export const MAX_ITEMS = 100;
/** In UTF-16 units. The longest emoji, which join several people, take about half of this. */
export const MAX_EMOJI_LENGTH = 32;
export const MAX_PLAN_DAYS = 62;
export const MAX_SERIES_DAYS = 740;
export const MAX_YEARS_AHEAD = 10;

/** The plans and polls that one account hosts and that are not over, and the series among them. */
export const MAX_HOSTED_PLANS = 500;
export const MAX_HOSTED_SERIES = 50;
/** The moved dates of one series. A date that is moved to slots that don't touch counts once for each stretch. */
export const MAX_MOVED_DATES = 200;
/** The answers for single dates in one series. Moving or restoring a date takes one for each participant. */
export const MAX_DATE_ANSWERS = 20_000;
/** A calendar file repeats the description for each stretch and moved date. All those copies share this many characters. */
export const MAX_EXPORTED_DESCRIPTIONS = 20_000;
/** What is over piles up for ever, so one list or feed holds only so much of it. */
export const MAX_PAST_DATES_LISTED = 20_000;
export const MAX_PAST_PLANS_IN_FEED = 1000;

/** How many participants of each standing, and voters of each kind, a plan's page shows until a list is opened. */
export const FIRST_FEW = 8;

/** How many of those who accepted a plan are offered as its next host. They are the first to have accepted. */
export const MAX_HEIRS_OFFERED = 50;

/** A plan's summary shows this many of those who are going. */
export const MOST_FACES = 4;

/** A grid's ranking lists this many times. */
export const MOST_BEST_TIMES = 10;

/** How long after a reminder to answer the hosts may send another. */
export const REMINDER_PAUSE = 12 * HOUR;
