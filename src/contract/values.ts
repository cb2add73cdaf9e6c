import { z } from 'zod';
import { isIanaZone } from '#core/time/iana-zone.ts';
import { DAY, formatInstant, type Instant } from '#core/time/instant.ts';
import { isPlainDate, type PlainDate } from '#core/time/plain-date.ts';
import { formatTimeOfDay, isTimeOfDay, parseTimeOfDay } from '#core/time/time-of-day.ts';
import { MAX_VALUES_SEEN } from './attempts.ts';
import { jointProblem, problem } from './errors.ts';
import { MAX_ID_LENGTH, MAX_LINK_LENGTH, MAX_SETTING_LENGTH } from './limits.ts';

/** Control characters and lone surrogates, which SQLite and PostgreSQL would store differently. */
const UNSTORABLE = /[\p{Cc}\p{Cs}]/u;

export const isPrintable = (text: string) => !UNSTORABLE.test(text);

/** One line of a person's own text, trimmed. */
export function line(maxLength: number) {
  return z
    .string()
    .trim()
    .max(maxLength, { abort: true })
    .refine(isPrintable, { ...problem('control_character'), abort: true });
}

/** Like `line`, but it may have line breaks and tabs, and is kept as it was typed. */
export function paragraphs(maxLength: number) {
  return z
    .string()
    .max(maxLength, { abort: true })
    .refine((text) => isPrintable(text.replace(/[\r\n\t]/g, '')), { ...problem('control_character'), abort: true });
}

export const counter = z.int32().min(0);

/** A counter in a path or a query. */
export const counterInText = z.string().regex(/^\d+$/).transform(Number).pipe(counter);

export const id = line(MAX_ID_LENGTH).min(1);

/** The parameters of a path that names one thing, one person, or a link's token. */
export const byId = z.object({ id });
export const byUserId = z.object({ userId: id });
export const byToken = z.object({ token: id });

export const clientId = id.optional().describe('Chosen by the client, so that a retry cannot create a second one');

export const isCorrection = z
  .boolean()
  .optional()
  .describe('This `clientId` was sent before with other values. If that created the thing, it takes these values');

/** Lets an edit from a page that is out of date be refused, where it would overwrite someone's change in silence. */
export const seen = z
  .record(z.string().max(MAX_LINK_LENGTH), z.array(id).max(MAX_VALUES_SEEN))
  .optional()
  .describe('For each field that is changed, the fingerprints of the values that it may replace. Any other gives 409');

export type Seen = NonNullable<z.output<typeof seen>>;

export const timeZone = line(MAX_SETTING_LENGTH).refine(isIanaZone, problem('bad_time_zone'));

const isoInstant = z.union([z.iso.datetime({ offset: true }), z.iso.datetime({ offset: true, precision: -1 })]);
const [EARLIEST, LATEST] = [Date.UTC(1970, 0), Date.UTC(3000, 0)];

function isInstant(text: string): boolean {
  const instant = Date.parse(text);
  return instant >= EARLIEST && instant < LATEST && isoInstant.safeParse(text).success;
}

export const instant = z.codec(
  z.string().refine(isInstant, problem('bad_instant')).meta({ format: 'date-time' }),
  z.number(),
  { decode: Date.parse, encode: formatInstant },
);

export const rangeEnd = z.codec(
  z
    .string()
    .refine((text) => isInstant(text) || isInstant(`${text}T00:00Z`), problem('bad_instant'))
    .describe('An instant, or a date, which means its midnight in UTC'),
  z.number(),
  { decode: Date.parse, encode: formatInstant },
);

export const plainDate = z.codec(
  z.string().refine(isPlainDate, problem('bad_date')).meta({ format: 'date' }),
  z.custom<PlainDate>(),
  { decode: (text) => text as PlainDate, encode: (date) => date },
);

export const timeOfDay = z.codec(z.string().refine(isTimeOfDay, problem('bad_time')).describe('HH:MM'), z.number(), {
  decode: parseTimeOfDay,
  encode: formatTimeOfDay,
});

export const dailySpan = z
  .object({ from: timeOfDay, to: timeOfDay })
  .describe('An end not after the start is on the next day');

/** `start` and `end`, in order. Add other fields with `safeExtend`. */
export const interval = z
  .object({ start: instant, end: instant })
  .refine(({ start, end }) => start < end, jointProblem('range_reversed', { field: 'end' }));

/** `from` and `to`, in order and at most `maxDays` apart. Add other fields with `safeExtend`. */
export function range(maxDays: number) {
  const length = ({ from, to }: { from: Instant; to: Instant }) => to - from;
  return z
    .object({ from: rangeEnd, to: rangeEnd })
    .refine((ends) => length(ends) > 0, jointProblem('range_reversed', { field: 'to' }))
    .refine((ends) => length(ends) <= maxDays * DAY, jointProblem('range_too_long', { field: 'to', limit: maxDays }));
}
