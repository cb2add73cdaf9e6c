import { z } from 'zod';
import { person } from '../accounts/accounts.ts';
import { defineRoute } from '../route.ts';
import { byUserId } from '../values.ts';

export const hiding = {
  listHiddenFrom: defineRoute({
    method: 'GET',
    path: '/api/hidden-from',
    summary: 'The people, none of them my friends, whom what I share with a group does not reach',
    access: 'user',
    reply: z.array(person),
    dependsOn: ['friendships', 'profile'],
  }),
  hideFrom: defineRoute({
    method: 'PUT',
    path: '/api/hidden-from/:userId',
    summary: 'Hide my availability from one person, silently and with no block. For a friend, it sets `nothing`',
    access: 'user',
    params: byUserId,
  }),
  stopHidingFrom: defineRoute({
    method: 'DELETE',
    path: '/api/hidden-from/:userId',
    summary: 'Let what I share with a group reach this person again',
    access: 'user',
    params: byUserId,
  }),
};
