import { z } from 'zod';
import { defineRoute } from '../route.ts';
import { byToken, id } from '../values.ts';
import { repliesWithPlan } from './shapes.ts';

const withSecret = z.object({ secret: id.describe('What follows `#me=` in a personal link') });

/** A personal link is a plan's guest link, with a secret that says which guest its holder is. */
export const personalLinks = {
  owner: defineRoute({
    method: 'POST',
    path: '/api/guest/:token/personal-link/owner',
    summary: 'Whose personal link this is',
    access: 'public',
    isRead: true,
    params: byToken,
    body: withSecret,
    reply: z.object({ name: z.string() }),
    rateLimits: ['guestVisit'],
    dependsOn: [],
  }),
  open: defineRoute({
    method: 'POST',
    path: '/api/guest/:token/personal-link',
    summary: 'Make this browser the guest whose personal link this is, in this plan only',
    access: 'public',
    params: byToken,
    body: withSecret.extend({
      ifAnother: z
        .enum(['switch', 'merge'])
        .optional()
        .describe('Needed if this browser is another guest of the plan: leave that one be, or merge it into this one'),
    }),
    ...repliesWithPlan,
    rateLimits: ['guestAnswer'],
  }),
  reset: defineRoute({
    method: 'DELETE',
    path: '/api/guest/:token/personal-link',
    summary: 'Replace my personal link, and forget my other browsers',
    access: 'public',
    params: byToken,
    ...repliesWithPlan,
    rateLimits: ['guestAnswer'],
  }),
  adopt: defineRoute({
    method: 'POST',
    path: '/api/guest/:token/personal-link/adopt',
    summary: 'Pass the answers of the guest whose personal link this is to my account',
    access: 'user',
    params: byToken,
    body: withSecret,
    ...repliesWithPlan,
    rateLimits: ['planAnswer'],
  }),
};
