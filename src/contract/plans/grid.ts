import { z } from 'zod';
import { MAX_PARTICIPANTS } from '#core/plans/limits.ts';
import { askedId } from '../dependencies.ts';
import { jointProblem } from '../errors.ts';
import { defineRoute } from '../route.ts';
import { byId, byToken, id, instant } from '../values.ts';
import { strokesInput } from './inputs.ts';
import { named, repliesWithPlan } from './shapes.ts';

const ratedTime = z.object({
  start: instant,
  end: instant,
  yes: named.describe('Those who are free throughout'),
  ifNeedBe: named,
  missing: named.describe('Those who have answered and cannot come to all of it'),
});

const bestTimes = z.object({
  answered: z.number().describe('How many people are counted'),
  cells: z
    .object({ yes: z.array(z.number()), ifNeedBe: z.array(z.number()) })
    .describe("How many have painted each cell. Cells step through the grid's `windows`, in order"),
  times: z.array(ratedTime).describe('Best first. They are still ahead, and none overlaps another'),
  at: z
    .object({ cell: ratedTime, time: ratedTime.nullable().describe('The plan that would start there, if it fits') })
    .nullable(),
});

export type BestTimes = z.input<typeof bestTimes>;

export const bestTimesQuery = z.object({
  among: z
    .string()
    .transform((text) => text.split(','))
    .pipe(z.array(id).max(MAX_PARTICIPANTS))
    .optional()
    .describe("Participants' ids, with commas between them. Only those people are counted"),
  at: instant.optional().describe('The start of a cell, to learn who painted it'),
  names: z.literal('all').optional().describe('Names everyone in each list'),
});

export const grids = {
  paint: defineRoute({
    method: 'PUT',
    path: '/api/events/:id/grid',
    summary: 'Paint my answer to a grid, or let my calendar answer a poll of either kind',
    access: 'user',
    params: byId,
    body: strokesInput
      .extend({
        followsCalendar: z.boolean().optional().describe('False takes back what my calendar has answered'),
      })
      .refine(
        ({ spans, changes, followsCalendar }) => (spans ?? changes ?? followsCalendar) !== undefined,
        jointProblem('nothing_painted', { field: 'spans' }),
      ),
    ...repliesWithPlan,
    rateLimits: ['planAnswer'],
  }),
  bestTimes: defineRoute({
    method: 'GET',
    path: '/api/events/:id/best-times',
    summary: "A grid's heat map and its best times",
    access: 'user',
    params: byId,
    query: bestTimesQuery,
    reply: bestTimes,
    dependsOn: [{ kind: 'plan', id: askedId }, 'profile'],
  }),
  bestTimesForGuest: defineRoute({
    method: 'GET',
    path: '/api/guest/:token/best-times',
    summary: "A grid's heat map and its best times, as a guest sees them",
    access: 'public',
    params: byToken,
    query: bestTimesQuery,
    reply: bestTimes,
    rateLimits: ['guestVisit'],
    dependsOn: ['plan'],
  }),
};
