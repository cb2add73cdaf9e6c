import { DAY, HOUR, MINUTE, SECOND } from '#core/time/instant.ts';

/** Days follow the wall clock, so one may last 23 or 25 hours. The rest is elapsed time. */
export interface Duration {
  days: number;
  exact: number;
}

const DURATION = /^([+-]?)P(?=.*\d)(?:(\d+)W)?(?:(\d+)D)?(T?)(?:(\d+)H)?(?:(\d+)M)?(?:(\d+)(?:\.\d+)?S)?$/;
/** No two dates that the format can write are further apart. */
const LONGEST = 10_000 * 366 * DAY;

/** `text` is in upper case, without spaces. */
export function parseDuration(text: string): Duration | undefined {
  const match = DURATION.exec(text);
  if (!match) return undefined;
  const [, sign, weeks = 0, days = 0, timeMark, hours = 0, minutes = 0, seconds = 0] = match;
  // `P1H` can only mean an hour, but `P1M` may well mean a month, which the standard doesn't have.
  if (minutes && !timeMark && !hours) return undefined;
  const direction = sign === '-' ? -1 : 1;
  const duration = {
    days: direction * (Number(weeks) * 7 + Number(days)),
    exact: direction * (Number(hours) * HOUR + Number(minutes) * MINUTE + Number(seconds) * SECOND),
  };
  return Math.abs(roughLength(duration)) <= LONGEST ? duration : undefined;
}

/** The length that the duration has if the clocks do not change during it. */
export function roughLength({ days, exact }: Duration): number {
  return days * DAY + exact;
}
