import { z } from 'zod';
import { SLOT_NAMES } from '#core/availability/slots.ts';
import { COVER_NAMES } from '#core/plans/covers/covers.ts';
import { GRID_STEPS } from '#core/plans/grid/cells.ts';
import {
  MAX_EMOJI_LENGTH,
  MAX_GRID_DAYS,
  MAX_ITEMS,
  MAX_PARTICIPANTS,
  MAX_POLL_OPTIONS,
  MAX_STROKES,
} from '#core/plans/limits.ts';
import { ANSWERS, VOTES } from '#core/plans/plan.ts';
import type { Timing } from '#core/plans/timing.ts';
import { isEmoji } from '#core/text/graphemes.ts';
import { MINUTES_IN_DAY } from '#core/time/time-of-day.ts';
import { slotName } from '../availability/availability.ts';
import { problem } from '../errors.ts';
import {
  MAX_LOCATION_LENGTH,
  MAX_MESSAGE_LENGTH,
  MAX_NAME_LENGTH,
  MAX_PLUS_ONES,
  MAX_TITLE_LENGTH,
} from '../limits.ts';
import { clientId, id, instant, isCorrection, line, paragraphs, plainDate, timeOfDay, timeZone } from '../values.ts';

export const planDetails = z.object({
  title: line(MAX_TITLE_LENGTH).min(1),
  description: paragraphs(MAX_MESSAGE_LENGTH).trim().nullish(),
  location: line(MAX_LOCATION_LENGTH).nullish(),
  emoji: line(MAX_EMOJI_LENGTH).refine(isEmoji, problem('bad_emoji')).nullish().describe('Null follows the title'),
  cover: z.enum(COVER_NAMES).nullish().describe('Null follows the title'),
  photoId: id.nullish().describe('From POST /api/images. Null removes the photo'),
  capacity: z.int().min(1).max(MAX_PARTICIPANTS).nullish(),
  maxPlusOnes: z.int().min(0).max(MAX_PLUS_ONES).optional(),
  deadline: instant.nullish(),
});

export const quorum = z.int().min(1).max(MAX_PARTICIPANTS).nullish().describe('It needs a deadline');
export const hidesAnswers = z
  .boolean()
  .optional()
  .describe('Only hosts see other people’s votes. It can be changed until the poll has ended');
export const invitedIds = z.array(id).max(MAX_PARTICIPANTS).describe('My friends, or members of the conversation');
export const itemName = line(MAX_NAME_LENGTH).min(1);

export const newPlan = planDetails.extend({
  timeZone: timeZone.optional().describe('By default, mine'),
  inviteeIds: invitedIds.optional(),
  conversationId: id.optional().describe('It is posted there as a card. Without `inviteeIds`, every member is invited'),
  ideaId: id
    .optional()
    .describe(
      "The idea that it comes from. Its items join the list with their claims, and the idea's owner brings a game. " +
        'Without `capacity`, its largest group gives the number of places',
    ),
  items: z.array(itemName).max(MAX_ITEMS).optional().describe('What to bring'),
  clientId,
  isCorrection,
});

export const planReadQuery = z.object({
  date: plainDate.optional(),
  people: z
    .enum(['first', 'all'])
    .optional()
    .describe(
      'Makes the reply light: only my own `votes` are given. With `first`, `people` holds only the first few of each ' +
        'standing, me, the hosts and whoever brings an item',
    ),
  voters: id.optional().describe('The id of an option whose tally is to name all its voters'),
  grid: z.literal('all').optional().describe("Puts every voter in `voters`, and in each option's `votes`"),
});

export const timingInput = z.object({
  startDate: plainDate,
  endDate: plainDate.describe('For a series, its last possible date'),
  startTime: timeOfDay.nullable().default(null),
  endTime: timeOfDay
    .nullable()
    .default(null)
    .describe('On the same date, an earlier time is on the next day. Without one, two hours'),
  timeSlots: z
    .array(slotName)
    .max(SLOT_NAMES.length)
    .default([])
    .describe('Used without times. With neither, whole days'),
});

export const repeatInput = z.object({
  isRecurring: z.boolean().default(false),
  daysOfWeek: z.array(z.int().min(1).max(7)).max(7).default([]).describe('1 is Monday and 7 is Sunday'),
});

const misplaced = z
  .unknown()
  .refine(() => false, problem('misplaced_time'))
  .describe('Refused: it goes in `timing`, or for one date in `moveTo`');

/** An edit that gives its times at the top level, as a create does, is refused. Otherwise they would be silently dropped. */
export const misplacedTiming = Object.fromEntries(
  [...timingInput.keyof().options, ...repeatInput.keyof().options].map((name) => [name, misplaced]),
) as Record<keyof Timing, typeof misplaced>;

export const answerInput = z.object({
  status: z.enum(ANSWERS),
  date: plainDate.optional().describe('For one date of a series'),
  plusOnes: z.int().min(0).max(MAX_PLUS_ONES).optional(),
  replacesDates: z
    .boolean()
    .optional()
    .describe('An answer for the series also replaces those for its single dates that are still ahead'),
  seenTime: z
    .object({ start: instant, end: instant })
    .optional()
    .describe(
      'The time of the plan, or of one of its dates, as I saw it. If it has changed, the answer gets `time_changed`',
    ),
});

export const votesInput = z.array(z.object({ optionId: id, vote: z.enum(VOTES).nullable() })).max(MAX_POLL_OPTIONS);

export const optionInput = z.object({
  start: instant.optional().describe("With `end`. From midnight to midnight in the poll's zone, it is whole days"),
  end: instant.optional(),
  firstDate: plainDate.nullish().describe('In place of `start` and `end`: whole days, the same dates in every zone'),
  lastDate: plainDate.nullish().describe('By default, `firstDate`'),
});

export const gridInput = z.object({
  dates: z
    .array(plainDate)
    .min(1)
    .refine(({ length }) => length <= MAX_GRID_DAYS, problem('too_many_grid_days', { limit: MAX_GRID_DAYS })),
  startTime: timeOfDay.nullable().default(null).describe('Not used with whole days'),
  endTime: timeOfDay.nullable().default(null).describe('A time that is not after the start is on the next day'),
  stepMinutes: z.literal(GRID_STEPS).describe('1440 asks about whole days'),
  minutes: z
    .int()
    .min(1)
    .max(MAX_GRID_DAYS * MINUTES_IN_DAY)
    .describe('The length of the plan'),
});

const strokes = z.array(z.object({ start: instant, end: instant, vote: z.enum(VOTES).nullable() })).max(MAX_STROKES);

export const strokesInput = z.object({
  spans: strokes.optional().describe('Replaces all that I painted in a grid. An empty list says that no time suits me'),
  changes: strokes.optional().describe('Changes only these cells. A null vote leaves them to my calendar'),
});

/** A status for a plan with a date, votes for a poll's options, or strokes for a grid. */
export const responseInput = answerInput
  .partial({ status: true })
  .extend({ votes: votesInput.optional(), ...strokesInput.shape });

export const guestResponseInput = responseInput.extend({
  name: line(MAX_NAME_LENGTH).min(1),
  checksName: z
    .boolean()
    .optional()
    .describe('Refuses a new name that someone in the plan has already, with `name_of_guest` or `name_of_member`'),
  clientId,
});

export const keepAnswers = z.boolean().describe('With a new time: everyone keeps their answer and their seat');
