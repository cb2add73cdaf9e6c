import { z } from 'zod';
import { person } from '../accounts/accounts.ts';
import { defineRoute } from '../route.ts';
import { byUserId } from '../values.ts';

export const blocks = {
  listBlocks: defineRoute({
    method: 'GET',
    path: '/api/blocks',
    summary: 'The people whom I have blocked',
    access: 'user',
    reply: z.array(person),
    dependsOn: ['friendships', 'profile'],
  }),
  block: defineRoute({
    method: 'PUT',
    path: '/api/blocks/:userId',
    summary: 'Block someone, silently. It ends our friendship',
    access: 'user',
    params: byUserId,
  }),
  unblock: defineRoute({
    method: 'DELETE',
    path: '/api/blocks/:userId',
    summary: 'Unblock someone. The friendship does not come back',
    access: 'user',
    params: byUserId,
  }),
};
