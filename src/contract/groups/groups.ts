import { z } from 'zod';
import { COVER_NAMES } from '#core/plans/covers/covers.ts';
import { MAX_EMOJI_LENGTH } from '#core/plans/limits.ts';
import { isEmoji } from '#core/text/graphemes.ts';
import { problem } from '../errors.ts';
import { MAX_GROUP_MEMBERS, MAX_GROUP_NAME_LENGTH } from '../limits.ts';
import { defineRoute } from '../route.ts';
import { byId, clientId, id, isCorrection, line, seen } from '../values.ts';

const groupName = line(MAX_GROUP_NAME_LENGTH).min(1);
const memberIds = z.array(id).max(MAX_GROUP_MEMBERS);
const byMember = byId.extend({ userId: id });

export const newGroup = z.object({
  name: groupName,
  memberIds: memberIds.default([]).describe('Friends of mine. At least one, unless the group has a link'),
  withLink: z.boolean().optional().describe('Also open a link to join by'),
  clientId,
  isCorrection,
});

export const groupLook = z.object({ emoji: z.string(), cover: z.enum(COVER_NAMES), photoUrl: z.string().nullable() });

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
  changeLook: defineRoute({
    method: 'PUT',
    path: '/api/groups/:id/look',
    summary: "Change a group's picture. Any member may",
    access: 'user',
    params: byId,
    body: z.object({
      emoji: line(MAX_EMOJI_LENGTH).refine(isEmoji, problem('bad_emoji')).nullish().describe('Null follows the name'),
      cover: z.enum(COVER_NAMES).nullish().describe('Null follows the name'),
      photoId: id.nullish().describe('From POST /api/images. Null removes the photo'),
    }),
    rateLimits: ['groupChange'],
  }),
  getGroupPhoto: defineRoute({
    method: 'GET',
    path: '/api/groups/:id/photo',
    summary: "A group's photo",
    access: 'user',
    params: byId,
    gives: 'image/webp',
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
    body: z.object({ memberIds: memberIds.min(1), clientId }),
    rateLimits: ['groupChange'],
  }),
  setRole: defineRoute({
    method: 'PUT',
    path: '/api/groups/:id/members/:userId',
    summary: 'As the creator, make someone an organiser, or no longer one. An organiser may also step down',
    access: 'user',
    params: byMember,
    body: z.object({ isOrganiser: z.boolean() }),
    rateLimits: ['groupChange'],
  }),
  removeMember: defineRoute({
    method: 'DELETE',
    path: '/api/groups/:id/members/:userId',
    summary: 'Leave, or as an organiser remove someone. If the creator leaves, an organiser or member takes over',
    access: 'user',
    params: byMember,
  }),
};
