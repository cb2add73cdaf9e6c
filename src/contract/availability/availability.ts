import { z } from 'zod';
import { SLOT_NAMES } from '#core/availability/slots.ts';
import { API_STATUSES, MARK_STATUSES } from '#core/availability/status.ts';
import { KINDS_OF_TIME } from '#core/scheduling/kinds-of-time.ts';
import { DAY } from '#core/time/instant.ts';
import { hullOf, lengthOf } from '#core/time/interval.ts';
import { askedId, askedSpan, WHOM_I_SEE } from '../dependencies.ts';
import { jointProblem } from '../errors.ts';
import {
  MAX_EVERYONE_RANGE_DAYS,
  MAX_MEETING_MINUTES,
  MAX_RANGE_DAYS,
  MAX_SUGGESTION_PEOPLE,
  MAX_SUGGESTION_RANGE_DAYS,
  MAX_TIMES_CHECKED,
  MIN_MEETING_MINUTES,
} from '../limits.ts';
import { defineRoute } from '../route.ts';
import { byUserId, id, instant, interval, plainDate, range } from '../values.ts';

export const status = z.enum(API_STATUSES);
export const markStatus = z.enum(MARK_STATUSES);
export const slotName = z.enum(SLOT_NAMES);

const isPartlyFree = z
  .boolean()
  .optional()
  .describe('With `tentative`: some hours of the slot are free and others are not, as opposed to a "maybe"');

const statusIntervals = z.array(z.object({ start: instant, end: instant, status, isPartlyFree }));
const intervals = statusIntervals.describe('They cover the whole range, with no gaps');
const notes = z
  .array(z.object({ start: instant, end: instant, note: z.string() }))
  .optional()
  .describe('Left out when there are none. Where two overlap, the first is shown');
const ownerZone = z.string().describe("The owner's zone, or the viewer's when nothing is known");

export const slot = z.object({
  date: plainDate.describe("In the owner's zone"),
  slot: slotName,
  start: instant,
  end: instant,
  status,
  isPartlyFree,
  note: z.string().optional(),
  mark: markStatus.optional().describe('What I set by hand. This, `beneath` and `ownNote` are only on my slots'),
  beneath: statusIntervals.optional().describe('What the slot would be without my mark'),
  ownNote: z.string().optional().describe('The note, if I wrote it on this very slot'),
});

export const personAvailability = z.object({
  timeZone: ownerZone,
  intervals,
  notes,
  slots: z.array(slot).describe('Every slot that touches the range, or none when nothing is known'),
});

const suggestion = z.object({
  start: instant,
  end: instant,
  people: z.array(z.object({ userId: z.string(), status, isPartlyFree, timeZone: ownerZone })),
});

export type AvailabilitySlot = z.input<typeof slot>;
export type PersonAvailability = z.input<typeof personAvailability>;
export type Suggestion = z.input<typeof suggestion>;

const userIds = z.array(id).max(MAX_SUGGESTION_PEOPLE);

const timesToCheck = z
  .array(interval)
  .min(1)
  .max(MAX_TIMES_CHECKED)
  .refine(
    (times) => lengthOf(hullOf(times)) <= MAX_SUGGESTION_RANGE_DAYS * DAY,
    jointProblem('range_too_long', { limit: MAX_SUGGESTION_RANGE_DAYS }),
  );

export const availability = {
  ofPerson: defineRoute({
    method: 'GET',
    path: '/api/availability/:userId',
    summary: 'My availability, or what a friend lets me see of theirs',
    access: 'user',
    params: byUserId,
    query: range(MAX_RANGE_DAYS),
    reply: personAvailability,
    dependsOn: [{ kind: 'availability', id: askedId, span: askedSpan }, ...WHOM_I_SEE],
  }),
  ofEveryone: defineRoute({
    method: 'GET',
    path: '/api/availability',
    summary: 'My availability, then what each of my friends lets me see',
    access: 'user',
    query: range(MAX_EVERYONE_RANGE_DAYS),
    reply: z.object({ people: z.array(z.object({ userId: z.string(), timeZone: ownerZone, intervals, notes })) }),
    dependsOn: [{ kind: 'availability', span: askedSpan }, ...WHOM_I_SEE],
  }),
  during: defineRoute({
    method: 'POST',
    path: '/api/availability/during',
    summary: 'My availability during some times, then that of each person named who lets me see theirs',
    access: 'user',
    body: z.object({ userIds, times: timesToCheck }),
    reply: z.object({ people: z.array(z.object({ userId: z.string(), intervals: statusIntervals })) }),
    isRead: true,
    rateLimits: ['suggestions'],
    dependsOn: [{ kind: 'availability', span: askedSpan }, ...WHOM_I_SEE],
  }),
  suggest: defineRoute({
    method: 'POST',
    path: '/api/suggestions',
    summary: 'The best times to meet: up to ten, best first, spread over different days',
    access: 'user',
    body: range(MAX_SUGGESTION_RANGE_DAYS).safeExtend({
      userIds: userIds.describe('Who must come, besides me'),
      optionalUserIds: userIds.optional(),
      minutes: z.int().min(MIN_MEETING_MINUTES).max(MAX_MEETING_MINUTES),
      kind: z
        .enum(KINDS_OF_TIME)
        .default('any')
        .describe('By my clock. A whole day is 09:00 to 21:00, whatever `minutes` says'),
      conversationId: id
        .optional()
        .describe('Its members may be named too. One who shares nothing with me counts as unknown'),
    }),
    reply: z.object({
      suggestions: z.array(suggestion),
      closest: z.array(suggestion).describe('Only when nothing fits: the times that the fewest required people miss'),
    }),
    isRead: true,
    rateLimits: ['suggestions'],
    dependsOn: [{ kind: 'availability', span: askedSpan }, ...WHOM_I_SEE],
  }),
};
