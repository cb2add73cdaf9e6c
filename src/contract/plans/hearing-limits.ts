import { DAY, HOUR } from '#core/time/instant.ts';

/** A guest's address is erased this long after the plan's last date, or after the last option of a poll that got no date. */
export const GUEST_ADDRESS_KEPT = 7 * DAY;
export const UNCONFIRMED_ADDRESS_KEPT = 24 * HOUR;
/** The slowest calendar apps read a feed once a week. One that has gone unread for longer than this is no longer followed. */
export const FEED_READ_WITHIN = 8 * DAY;
/** One more browser takes the place of the oldest. */
export const MAX_GUEST_BROWSERS = 5;

/** The pages that a guest's mail links to. Each waits for a tap, because mail filters open every link. */
export const GUEST_MAIL_PAGES = { confirm: '/plan-mail/confirm', stop: '/plan-mail/stop' } as const;
