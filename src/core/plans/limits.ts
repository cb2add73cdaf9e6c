export const MAX_PARTICIPANTS = 500;
export const MAX_POLL_OPTIONS = 50;
export const MAX_ITEMS = 100;
export const MAX_PLAN_DAYS = 62;
export const MAX_SERIES_DAYS = 740;
export const MAX_YEARS_AHEAD = 10;

/** How many participants of each standing, and voters of each kind, a plan's page shows until a list is opened. */
export const FIRST_FEW = 8;
