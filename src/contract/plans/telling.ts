import { z } from 'zod';
import { askedId } from '../dependencies.ts';
import { defineRoute } from '../route.ts';
import { byId, counter, plainDate } from '../values.ts';

const group = z.object({
  count: z.number(),
  faces: z
    .array(z.object({ id: z.string(), name: z.string(), firstName: z.string(), imageUrl: z.string().nullable() }))
    .describe('The first few, unless `people=all`'),
});

export const reached = z.object({
  members: group.describe('Each is notified unless their own settings stop it, which a host never learns'),
  told: group.describe('Guests whose push service or mail server has taken the news'),
  sending: group.describe('Guests whose push or mail is still on its way'),
  later: group.describe('Guests whose calendar will read it from their feed'),
  untold: group,
});

const latest = z.object({
  sequence: z.number().describe('Names this change'),
  change: z
    .enum(['set', 'moved', 'off', 'dates', 'shortened'])
    .describe('`dates` is for single dates of a series, and `shortened` for one that has lost some'),
  dates: z.array(plainDate).describe('Those that were moved, called off or restored'),
  isAskedAgain: z.boolean(),
  isDone: z.boolean().describe('I have passed it on, or put it away'),
  reached,
});

const reply = z.object({
  latest: latest
    .nullable()
    .describe('The last time that a date was set, moved or called off, while that still matters'),
  unreachable: group.describe('Guests who would get no push and no mail if the plan changed now'),
});

export type Telling = z.input<typeof latest>;

export const telling = {
  get: defineRoute({
    method: 'GET',
    path: '/api/events/:id/telling',
    summary: 'For the host: who was told of the last change of date, and who was not',
    access: 'user',
    params: byId,
    query: z.object({ people: z.enum(['first', 'all']).optional() }),
    reply,
    dependsOn: [{ kind: 'plan', id: askedId }, 'profile'],
  }),
  finish: defineRoute({
    method: 'PUT',
    path: '/api/events/:id/telling',
    summary: 'Stop offering to tell the group of this change',
    access: 'user',
    params: byId,
    body: z.object({ sequence: counter }),
  }),
};
