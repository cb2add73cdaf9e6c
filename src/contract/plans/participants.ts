import { z } from 'zod';
import { COVER_NAMES } from '#core/plans/covers/covers.ts';
import { askedId } from '../dependencies.ts';
import { defineRoute } from '../route.ts';
import { byId, clientId, id } from '../values.ts';
import { answerInput, invitedIds } from './inputs.ts';
import { repliesWithPlan } from './shapes.ts';

const missedPlan = z.object({ id: z.string(), title: z.string(), emoji: z.string(), cover: z.enum(COVER_NAMES) });

export type MissedPlan = z.input<typeof missedPlan>;

export const participants = {
  answer: defineRoute({
    method: 'PUT',
    path: '/api/events/:id/rsvp',
    summary: 'Answer an invitation. Past the capacity, an acceptance joins the waiting list',
    access: 'user',
    params: byId,
    body: answerInput,
    ...repliesWithPlan,
    rateLimits: ['planAnswer'],
  }),
  invite: defineRoute({
    method: 'POST',
    path: '/api/events/:id/people',
    summary: 'As the host, invite more people',
    access: 'user',
    params: byId,
    body: z.object({ inviteeIds: invitedIds.min(1), clientId }),
    ...repliesWithPlan,
    rateLimits: ['planChange'],
  }),
  remove: defineRoute({
    method: 'DELETE',
    path: '/api/events/:id/people/:participantId',
    summary: 'Leave, or as the host remove someone',
    access: 'user',
    params: byId.extend({ participantId: id }),
  }),
  setRole: defineRoute({
    method: 'PUT',
    path: '/api/events/:id/people/:participantId',
    summary: 'As the host, make a member a co-host, or take that back. As a co-host, step down',
    access: 'user',
    params: byId.extend({ participantId: id }),
    body: z.object({ isCoHost: z.boolean() }),
    ...repliesWithPlan,
    rateLimits: ['planChange'],
  }),
  getCard: defineRoute({
    method: 'GET',
    path: '/api/events/:id/card',
    summary: 'What the card of a plan that was posted in a conversation of mine shows to those who are not in the plan',
    access: 'user',
    params: byId,
    reply: z.object({
      title: z.string(),
      entry: z
        .enum(['open', 'closed', 'over', 'cancelled', 'removed'])
        .describe('I can join if it is `open`, or `closed`, which is past its deadline for answers'),
    }),
    dependsOn: [{ kind: 'plan', id: askedId }, 'group', 'friendships'],
  }),
  join: defineRoute({
    method: 'POST',
    path: '/api/events/:id/join',
    summary: 'Join a plan that was posted in a conversation of mine',
    access: 'user',
    params: byId,
    ...repliesWithPlan,
  }),
  listMissed: defineRoute({
    method: 'GET',
    path: '/api/groups/:id/missed-plans',
    summary: 'The next few plans that were posted in a group before I came, and that I could join',
    access: 'user',
    params: byId,
    reply: z.array(missedPlan),
    dependsOn: ['plan', 'group', 'friendships'],
  }),
  openChat: defineRoute({
    method: 'POST',
    path: '/api/events/:id/chat',
    summary:
      'Where the plan talks: the conversation in which it was posted if all its members are there, or else its own',
    access: 'user',
    params: byId,
    reply: z.object({ conversationId: z.string() }),
  }),
  shareLink: defineRoute({
    method: 'PUT',
    path: '/api/events/:id/guest-link',
    summary: 'As the host, have a link for guests. It stays the same until it is revoked',
    access: 'user',
    params: byId,
    ...repliesWithPlan,
  }),
  revokeLink: defineRoute({
    method: 'DELETE',
    path: '/api/events/:id/guest-link',
    summary: 'As the host, revoke the link. Answers stay',
    access: 'user',
    params: byId,
    ...repliesWithPlan,
  }),
};
