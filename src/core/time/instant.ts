/** Milliseconds since 1970-01-01T00:00:00Z. */
export type Instant = number;

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const TWO_DIGITS = Array.from({ length: 60 }, (_, number) => `${number}`.padStart(2, '0'));

const MAX_DAYS_KEPT = 5000;
const dayTexts = new Map<number, string>();

/** The date of an instant in UTC, as ISO 8601. `toISOString` is slow and the same days keep coming, so they are kept. */
export function formatDay(instant: Instant): string {
  const day = Math.floor(instant / DAY);
  const known = dayTexts.get(day);
  if (known) return known;
  if (dayTexts.size >= MAX_DAYS_KEPT) dayTexts.clear();
  const text = new Date(instant).toISOString().slice(0, -'T00:00:00.000Z'.length);
  dayTexts.set(day, text);
  return text;
}

/** ISO 8601 in UTC, with milliseconds only when there are some. */
export function formatInstant(instant: Instant): string {
  if (instant % SECOND !== 0) return new Date(instant).toISOString().replace('.000Z', 'Z');
  const time = instant - roundDown(instant, DAY);
  const digitsOf = (unit: number) => TWO_DIGITS[Math.floor(time / unit) % 60];
  return `${formatDay(instant)}T${digitsOf(HOUR)}:${digitsOf(MINUTE)}:${digitsOf(SECOND)}Z`;
}

export function roundDown(instant: Instant, step: number): Instant {
  return Math.floor(instant / step) * step;
}

export function roundUp(instant: Instant, step: number): Instant {
  return Math.ceil(instant / step) * step;
}
