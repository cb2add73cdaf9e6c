import { z } from 'zod';
import { defineRoute } from '../route.ts';
import { byId, id } from '../values.ts';
import { guestResponseInput, responseInput } from './inputs.ts';
import { repliesWithPlan } from './shapes.ts';

const byGuest = byId.extend({ participantId: id });

/** What a host can do for guests. Members answer for themselves. */
export const guestList = {
  add: defineRoute({
    method: 'POST',
    path: '/api/events/:id/guests',
    summary: 'As the host, add a guest by name, with the answer that they gave me',
    access: 'user',
    params: byId,
    body: guestResponseInput,
    ...repliesWithPlan,
    rateLimits: ['planAnswer'],
  }),
  answer: defineRoute({
    method: 'PUT',
    path: '/api/events/:id/guests/:participantId/answer',
    summary: 'As the host, answer for a guest, even after the deadline',
    access: 'user',
    params: byGuest,
    body: responseInput,
    ...repliesWithPlan,
    rateLimits: ['planAnswer'],
  }),
  merge: defineRoute({
    method: 'POST',
    path: '/api/events/:id/guests/:participantId/merge',
    summary: 'As the host, merge a guest into another guest, or into a member who has answered',
    access: 'user',
    params: byGuest,
    body: z.object({ intoId: id.describe('The participant whose name and answer stay') }),
    ...repliesWithPlan,
    rateLimits: ['planChange'],
  }),
  link: defineRoute({
    method: 'PUT',
    path: '/api/events/:id/guests/:participantId/link',
    summary:
      "As the host, have a guest's personal link to hand to them. It opens the plan's guest link if there is none",
    access: 'user',
    params: byGuest,
    reply: z.object({ url: z.string() }),
    rateLimits: ['planChange'],
  }),
};
