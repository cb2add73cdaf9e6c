import { z } from 'zod';
import { MAX_GROUP_MEMBERS } from '../limits.ts';
import { defineRoute } from '../route.ts';
import { clientId, id } from '../values.ts';

const asked = z.object({
  userIds: z.array(z.string()).describe('Everyone whom I asked too recently to ask again. It tells nothing about them'),
});

export const asks = {
  listAsks: defineRoute({
    method: 'GET',
    path: '/api/availability-asks',
    summary: 'Whom I have lately asked to show when they are free',
    access: 'user',
    reply: asked,
    // An ask goes when the person asked erases their account, which also ends their friendships and memberships.
    dependsOn: ['asks', 'friendships', 'group'],
  }),
  ask: defineRoute({
    method: 'POST',
    path: '/api/availability-asks',
    summary: 'Ask friends, or members of a group of mine, to show when they are free. Anyone else is skipped',
    access: 'user',
    body: z.object({ userIds: z.array(id).min(1).max(MAX_GROUP_MEMBERS), groupId: id.optional(), clientId }),
    reply: asked,
    rateLimits: ['availabilityAsk'],
  }),
};
