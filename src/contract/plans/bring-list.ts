import { z } from 'zod';
import { defineRoute } from '../route.ts';
import { byId, clientId, id } from '../values.ts';
import { itemName } from './inputs.ts';
import { repliesWithPlan } from './shapes.ts';

export const bringList = {
  add: defineRoute({
    method: 'POST',
    path: '/api/events/:id/items',
    summary: 'Add something to bring. Anyone may',
    access: 'user',
    params: byId,
    body: z.object({ name: itemName, clientId }),
    ...repliesWithPlan,
    rateLimits: ['planAnswer'],
  }),
  claim: defineRoute({
    method: 'PUT',
    path: '/api/events/:id/items/:itemId',
    summary: 'Say that I bring it, or no longer',
    access: 'user',
    params: byId.extend({ itemId: id }),
    body: z.object({ isClaimed: z.boolean() }),
    ...repliesWithPlan,
    rateLimits: ['planAnswer'],
  }),
  remove: defineRoute({
    method: 'DELETE',
    path: '/api/events/:id/items/:itemId',
    summary: 'Remove something to bring. Only the host may if someone else has claimed it',
    access: 'user',
    params: byId.extend({ itemId: id }),
    ...repliesWithPlan,
  }),
};
