import { z } from 'zod';
import { MAX_POLL_OPTIONS } from '#core/plans/limits.ts';
import { jointProblem } from '../errors.ts';
import { defineRoute } from '../route.ts';
import { byId, clientId, id, instant, isCorrection } from '../values.ts';
import { gridInput, hidesAnswers, newPlan, optionInput, quorum, votesInput } from './inputs.ts';
import { repliesWithPlan } from './shapes.ts';

export const polls = {
  create: defineRoute({
    method: 'POST',
    path: '/api/polls',
    summary: 'Ask which time suits. The poll is read and changed under /api/events',
    access: 'user',
    body: newPlan
      .extend({
        options: z.array(optionInput).min(1).max(MAX_POLL_OPTIONS).optional(),
        grid: gridInput.optional(),
        quorum,
        hidesAnswers,
      })
      .refine(({ options, grid }) => !options !== !grid, jointProblem('options_or_grid', { field: 'options' })),
    ...repliesWithPlan,
    status: 201,
    rateLimits: ['planChange'],
  }),
  vote: defineRoute({
    method: 'PUT',
    path: '/api/events/:id/votes',
    summary: 'Answer some options of a poll. Those that it no longer has are left out, unless none remains',
    access: 'user',
    params: byId,
    body: z.object({ votes: votesInput }),
    ...repliesWithPlan,
    rateLimits: ['planAnswer'],
  }),
  addOption: defineRoute({
    method: 'POST',
    path: '/api/events/:id/options',
    summary: 'Add an option to a poll. Anyone may',
    access: 'user',
    params: byId,
    body: optionInput.extend({ clientId, isCorrection }),
    ...repliesWithPlan,
    rateLimits: ['planAnswer'],
  }),
  removeOption: defineRoute({
    method: 'DELETE',
    path: '/api/events/:id/options/:optionId',
    summary: 'As the host, remove an option',
    access: 'user',
    params: byId.extend({ optionId: id }),
    ...repliesWithPlan,
  }),
  pick: defineRoute({
    method: 'POST',
    path: '/api/events/:id/pick',
    summary: 'As the host, end a poll. Yes becomes accepted, if need be maybe, and no declined',
    access: 'user',
    params: byId,
    body: z
      .object({ optionId: id, start: instant.describe('For a grid, with `end`: any time inside it'), end: instant })
      .partial()
      .refine(
        ({ optionId, start, end }) => optionId !== undefined || (start !== undefined && end !== undefined),
        jointProblem('option_or_time', { field: 'optionId' }),
      ),
    ...repliesWithPlan,
  }),
};
