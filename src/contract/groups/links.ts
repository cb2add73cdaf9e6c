import { z } from 'zod';
import { SHARING_LEVELS } from '#core/availability/sharing-level.ts';
import { MAX_JOIN_REQUESTS } from '../limits.ts';
import { defineRoute } from '../route.ts';
import { byId, byToken, clientId, id, seen } from '../values.ts';
import { groupLook } from './groups.ts';

export const groupLink = z.object({ url: z.string().describe('The page /j/:token'), token: z.string() });

const invitation = groupLook.extend({
  id: z.string().nullable().describe('Only for a member'),
  name: z.string(),
  size: z.number(),
  firstNames: z.array(z.string()).describe('Of a few members, starting with the inviter'),
  inviterName: z
    .string()
    .describe('The first name of whoever made the link, or of the creator once they no longer organise'),
  needsApproval: z.boolean(),
  isFull: z.boolean(),
  standing: z.enum(['member', 'pending']).nullable(),
  sharing: z.enum(SHARING_LEVELS).nullable().describe('While I wait, what I have chosen to share once I am in'),
  hasBlockedMember: z.boolean().describe('I have blocked one of its members. Told only if I could join at once'),
});

export type GroupInvitation = z.input<typeof invitation>;

/** A link that was reset or closed, or that does not let the caller in, gives `group_link_dead` on every route. */
export const groupLinks = {
  openLink: defineRoute({
    method: 'PUT',
    path: '/api/groups/:id/link',
    summary: 'As an organiser, have a link to join by. It stays the same until it is reset or closed',
    access: 'user',
    params: byId,
    body: z
      .object({
        needsApproval: z.boolean().optional().describe('Turning it off lets in those who wait'),
        resets: id.optional().describe('If this is still the token, it is replaced, and those who wait are refused'),
        seen,
      })
      .default({}),
    reply: groupLink,
    rateLimits: ['groupChange'],
  }),
  closeLink: defineRoute({
    method: 'DELETE',
    path: '/api/groups/:id/link',
    summary: 'As an organiser, close the link. Members stay, and those who wait are refused',
    access: 'user',
    params: byId,
    rateLimits: ['groupChange'],
  }),
  answerJoinRequests: defineRoute({
    method: 'PUT',
    path: '/api/groups/:id/requests',
    summary: 'As an organiser, let in or refuse people who wait. Anyone who no longer waits is skipped',
    access: 'user',
    params: byId,
    body: z.object({ userIds: z.array(id).min(1).max(MAX_JOIN_REQUESTS), status: z.enum(['accepted', 'declined']) }),
    rateLimits: ['groupChange'],
  }),

  getInvitation: defineRoute({
    method: 'GET',
    path: '/api/join/:token',
    summary: "What a group's link shows: its name, picture, size and a few first names",
    access: 'public',
    params: byToken,
    reply: invitation,
    rateLimits: ['inviteLookUp'],
    dependsOn: ['group', 'conversation', 'friendships', 'profile'],
  }),
  getInvitationPhoto: defineRoute({
    method: 'GET',
    path: '/api/join/:token/photo',
    summary: "The photo of the link's group",
    access: 'public',
    params: byToken,
    gives: 'image/webp',
    rateLimits: ['inviteLookUp'],
  }),
  getInvitationPicture: defineRoute({
    method: 'GET',
    path: '/api/join/:token/picture.jpg',
    summary: "The picture of the link's preview",
    access: 'public',
    params: byToken,
    gives: 'image/jpeg',
    rateLimits: ['linkPicture'],
  }),
  joinGroup: defineRoute({
    method: 'POST',
    path: '/api/join/:token',
    summary: 'Join a group by its link, or ask to. A repeat changes only `sharing`',
    access: 'user',
    params: byToken,
    body: z
      .object({
        sharing: z.enum(SHARING_LEVELS).optional().describe('What members see of my availability. By default, nothing'),
        seen,
        clientId,
      })
      .default({}),
    reply: z.object({ id: z.string(), status: z.enum(['member', 'pending']) }),
    rateLimits: ['groupJoin'],
  }),
  withdrawJoinRequest: defineRoute({
    method: 'DELETE',
    path: '/api/join/:token',
    summary: 'Take back my request to join',
    access: 'user',
    params: byToken,
    rateLimits: ['groupJoin'],
  }),
};
