import { z } from 'zod';
import { SHARING_LEVELS } from '#core/availability/sharing-level.ts';
import { person } from '../accounts/accounts.ts';
import { askedId } from '../dependencies.ts';
import { jointProblem } from '../errors.ts';
import { MAX_CUSTOM_LABEL_LENGTH, MAX_ID_LENGTH, MAX_SEARCH_LENGTH, MIN_SEARCH_LENGTH } from '../limits.ts';
import { defineRoute } from '../route.ts';
import { byId, byUserId, clientId, id, instant, line, seen } from '../values.ts';

const label = z.enum(['close_friend', 'friend', 'family', 'colleague', 'custom']);
const sharing = z.enum(SHARING_LEVELS);
const requestStatus = z.enum(['pending', 'accepted', 'declined']);

const friend = person.extend({
  label: label.describe('Seen only by me'),
  customLabel: z.string().nullable(),
  sharing: sharing.describe('What I share with them. What they share with me is never told'),
  awaitsReview: z
    .boolean()
    .describe('They came by my invite link, and I have chosen a level neither for them nor for the link'),
  since: instant,
  city: z.string(),
  country: z.string(),
  email: z.string().nullable().describe('Given only if they show it to friends'),
});

const requestOutcome = z.object({ id: z.string(), status: requestStatus });
const friendRequest = requestOutcome.extend({ person, createdAt: instant });

const searchResult = person.extend({
  relation: z.enum(['none', 'friend', 'incoming', 'outgoing']),
  requestId: z.string().nullable().describe('The pending request between us'),
});

const receivedInvite = z.object({
  inviter: person,
  isTrusted: z.boolean().describe('The token is valid, so adding makes us friends at once and is not a request'),
});

const inviteLink = z.object({
  url: z.string(),
  sharing: sharing
    .nullable()
    .describe('What I share at first with those who come by it. Until I choose, it is null and they get `slots`'),
});

export type FriendLabel = z.input<typeof label>;
export type RequestStatus = z.input<typeof requestStatus>;
export type Friend = z.input<typeof friend>;
export type FriendRequest = z.input<typeof friendRequest>;
export type SearchResult = z.input<typeof searchResult>;
export type ReceivedInvite = z.input<typeof receivedInvite>;

const byInviterId = z.object({ inviterId: id });
const withToken = z.object({ token: line(MAX_ID_LENGTH).optional() });

export const friends = {
  search: defineRoute({
    method: 'GET',
    path: '/api/users/search',
    summary: 'Find people by name or username, blind to case and accents',
    access: 'user',
    query: z.object({ q: line(MAX_SEARCH_LENGTH).min(MIN_SEARCH_LENGTH) }),
    reply: z.array(searchResult),
    rateLimits: ['search'],
    dependsOn: ['requests', 'friendships', 'profile'],
  }),
  sendRequest: defineRoute({
    method: 'POST',
    path: '/api/friend-requests',
    summary: 'Ask someone to be my friend. If they have asked me, we are friends',
    access: 'user',
    body: z
      .object({ username: line(MAX_ID_LENGTH).min(1).optional(), userId: id.optional(), clientId })
      .refine(
        (body) => (body.username === undefined) !== (body.userId === undefined),
        jointProblem('username_or_id', { field: 'username' }),
      ),
    reply: requestOutcome,
    status: 201,
    rateLimits: ['friendRequest'],
  }),
  listRequests: defineRoute({
    method: 'GET',
    path: '/api/friend-requests',
    summary: 'Requests that await an answer, newest first',
    access: 'user',
    reply: z.object({ incoming: z.array(friendRequest), outgoing: z.array(friendRequest) }),
    dependsOn: ['requests', 'friendships', 'profile'],
  }),
  answerRequest: defineRoute({
    method: 'PUT',
    path: '/api/friend-requests/:id',
    summary: 'Accept or decline a request made to me',
    access: 'user',
    params: byId,
    body: z.object({ status: requestStatus.exclude(['pending']) }),
    reply: requestOutcome,
  }),
  cancelRequest: defineRoute({
    method: 'DELETE',
    path: '/api/friend-requests/:id',
    summary: 'Take back a request of mine',
    access: 'user',
    params: byId,
  }),
  list: defineRoute({
    method: 'GET',
    path: '/api/friends',
    summary: 'My friends, by name',
    access: 'user',
    reply: z.array(friend),
    dependsOn: ['friendships', 'friend', 'profile', 'presence'],
  }),
  get: defineRoute({
    method: 'GET',
    path: '/api/friends/:userId',
    summary: 'One friend',
    access: 'user',
    params: byUserId,
    reply: friend,
    dependsOn: ['friendships', { kind: 'friend', id: askedId }, { kind: 'profile', id: askedId }, 'presence'],
  }),
  update: defineRoute({
    method: 'PUT',
    path: '/api/friends/:userId',
    summary: 'Label a friend, or choose what I share with them',
    access: 'user',
    params: byUserId,
    body: z.object({ label, customLabel: line(MAX_CUSTOM_LABEL_LENGTH).nullable(), sharing, seen }).partial(),
    reply: friend,
  }),
  remove: defineRoute({
    method: 'DELETE',
    path: '/api/friends/:userId',
    summary: 'End a friendship, for both',
    access: 'user',
    params: byUserId,
  }),
  getInviteLink: defineRoute({
    method: 'GET',
    path: '/api/invite-link',
    summary: 'My invite link',
    access: 'user',
    reply: inviteLink,
    dependsOn: ['account'],
  }),
  updateInviteLink: defineRoute({
    method: 'PUT',
    path: '/api/invite-link',
    summary: 'Choose what I share with those who come by my link from now on, and with the friends who await review',
    access: 'user',
    body: z.object({ sharing }),
    reply: inviteLink,
  }),
  resetInviteLink: defineRoute({
    method: 'POST',
    path: '/api/invite-link/reset',
    summary: 'Replace my invite link. The old one then only sends a request',
    access: 'user',
    reply: inviteLink,
  }),
  previewInvite: defineRoute({
    method: 'GET',
    path: '/api/inviters/:inviterId',
    summary: "The first name behind an invite link, for a visitor. Not found unless the link's token is valid",
    access: 'public',
    params: byInviterId,
    query: withToken,
    reply: z.object({ firstName: z.string() }),
    rateLimits: ['inviteLookUp'],
    dependsOn: [],
  }),
  receiveInvite: defineRoute({
    method: 'PUT',
    path: '/api/received-invites/:inviterId',
    summary: 'Keep an invite link that I opened, until I answer it on any device',
    access: 'user',
    params: byInviterId,
    body: withToken,
    rateLimits: ['friendRequest'],
  }),
  listInvites: defineRoute({
    method: 'GET',
    path: '/api/received-invites',
    summary: 'Invite links that I opened and have not answered',
    access: 'user',
    reply: z.array(receivedInvite),
    dependsOn: ['requests', 'friendships', 'profile'],
  }),
  acceptInvite: defineRoute({
    method: 'POST',
    path: '/api/received-invites/:inviterId/accept',
    summary: 'Add the inviter: friends at once with a valid token, otherwise a request',
    access: 'user',
    params: byInviterId,
    reply: requestOutcome,
    rateLimits: ['friendRequest'],
  }),
  dismissInvite: defineRoute({
    method: 'DELETE',
    path: '/api/received-invites/:inviterId',
    summary: 'Forget an invite link',
    access: 'user',
    params: byInviterId,
  }),
};
