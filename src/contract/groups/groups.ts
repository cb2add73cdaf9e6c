import { z } from 'zod';
import { MAX_GROUP_MEMBERS, MAX_GROUP_NAME_LENGTH } from '../limits.ts';
import { defineRoute } from '../route.ts';
import { byId, clientId, id, isCorrection, line, seen } from '../values.ts';

const groupName = line(MAX_GROUP_NAME_LENGTH).min(1);
const memberIds = z.array(id).min(1).max(MAX_GROUP_MEMBERS);

export const newGroup = z.object({ name: groupName, memberIds, clientId, isCorrection });

/** The routes that list and create groups are in `chat/conversations.ts`, because they reply with conversations. */
export const groups = {
  renameGroup: defineRoute({
    method: 'PUT',
    path: '/api/groups/:id',
    summary: 'Rename a group. Any member may',
    access: 'user',
    params: byId,
    body: z.object({ name: groupName, seen }),
    rateLimits: ['groupChange'],
  }),
  deleteGroup: defineRoute({
    method: 'DELETE',
    path: '/api/groups/:id',
    summary: 'Delete a group and its messages, for everyone. Only its creator may',
    access: 'user',
    params: byId,
  }),
  addMembers: defineRoute({
    method: 'POST',
    path: '/api/groups/:id/members',
    summary: 'Add friends of mine. They see messages from now on',
    access: 'user',
    params: byId,
    body: z.object({ memberIds, clientId }),
    rateLimits: ['groupChange'],
  }),
  removeMember: defineRoute({
    method: 'DELETE',
    path: '/api/groups/:id/members/:userId',
    summary: 'Leave, or as the creator remove someone. If the creator leaves, the earliest member takes over',
    access: 'user',
    params: byId.extend({ userId: id }),
  }),
};
