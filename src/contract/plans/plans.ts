import { z } from 'zod';
import { askedId, askedSpan, me } from '../dependencies.ts';
import { jointProblem } from '../errors.ts';
import { defineRoute } from '../route.ts';
import { byId, plainDate, rangeEnd, seen, timeZone } from '../values.ts';
import {
  gridInput,
  hidesAnswers,
  keepAnswers,
  misplacedTiming,
  newPlan,
  planDetails,
  planReadQuery,
  quorum,
  repeatInput,
  timingInput,
} from './inputs.ts';
import { plan, planSummary, repliesWithPlan } from './shapes.ts';

export const plans = {
  list: defineRoute({
    method: 'GET',
    path: '/api/events',
    summary: 'My open polls, and my plans with their dates in a range: by default from today on, for a year',
    access: 'user',
    query: z
      .object({ from: rangeEnd, to: rangeEnd })
      .partial()
      .refine(({ from = -Infinity, to = Infinity }) => from < to, jointProblem('range_reversed', { field: 'to' })),
    reply: z.array(planSummary),
    dependsOn: [{ kind: 'plan', span: askedSpan }, 'calendars', 'group', 'locale', 'profile'],
  }),
  get: defineRoute({
    method: 'GET',
    path: '/api/events/:id',
    summary: 'A plan or a poll that I am in',
    access: 'user',
    params: byId,
    query: planReadQuery,
    reply: plan,
    dependsOn: [{ kind: 'plan', id: askedId }, { kind: 'availability', id: me }, 'friendships', 'group', 'profile'],
  }),
  photo: defineRoute({
    method: 'GET',
    path: '/api/events/:id/photo',
    summary: "The photo on a plan's cover",
    access: 'user',
    params: byId,
    gives: 'image/webp',
  }),
  create: defineRoute({
    method: 'POST',
    path: '/api/events',
    summary: 'Host a plan that has a date',
    access: 'user',
    body: newPlan.extend(timingInput.shape).extend(repeatInput.shape),
    ...repliesWithPlan,
    status: 201,
    rateLimits: ['planChange'],
  }),
  update: defineRoute({
    method: 'PUT',
    path: '/api/events/:id',
    summary: 'As the host, change some of it. A new `timing` asks everyone again, unless `keepAnswers` is set',
    access: 'user',
    params: byId,
    body: planDetails
      .extend({
        quorum,
        hidesAnswers,
        timing: timingInput.extend(repeatInput.shape),
        timeZone,
        grid: gridInput.describe('Other days or hours for a grid. What was painted stays where it still fits'),
        keepAnswers,
        seen,
        ...misplacedTiming,
      })
      .partial(),
    ...repliesWithPlan,
    rateLimits: ['planChange'],
  }),
  cancel: defineRoute({
    method: 'POST',
    path: '/api/events/:id/cancel',
    summary: 'As the host, call it off. It stays readable',
    access: 'user',
    params: byId,
    ...repliesWithPlan,
  }),
  remove: defineRoute({
    method: 'DELETE',
    path: '/api/events/:id',
    summary: 'As the host, delete it. Those invited are told',
    access: 'user',
    params: byId,
  }),
  changeDate: defineRoute({
    method: 'PUT',
    path: '/api/events/:id/dates/:date',
    summary: 'As the host, skip or move one date of a series, or with neither put it back',
    access: 'user',
    params: byId.extend({ date: plainDate }),
    body: z.object({ isSkipped: z.boolean(), moveTo: timingInput, keepAnswers, seen, ...misplacedTiming }).partial(),
    ...repliesWithPlan,
    rateLimits: ['planChange'],
  }),
};
