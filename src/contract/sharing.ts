import { HOUR } from '#core/time/instant.ts';

/** The manifest's `share_target` posts here, and the page that asks where to send it has the same address. */
export const SHARE_PATH = '/share';

/** Where a share leads that could not be kept on the device. */
export const LOST_SHARE_PATH = `${SHARE_PATH}?lost=true`;

/** A share waits this long for its sender to sign in and choose. Whoever signs in later is not shown it. */
export const SHARE_LIFETIME = HOUR;
