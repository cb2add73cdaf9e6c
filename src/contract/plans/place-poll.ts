import { byChoice, choicesInput, voteInput } from '../chat/question.ts';
import { defineRoute } from '../route.ts';
import { byId, byToken, id } from '../values.ts';
import { repliesWithPlan } from './shapes.ts';

const changesAPlan = { access: 'user', params: byId, ...repliesWithPlan } as const;

/** A question that settles a plan's place. Each write here is harmless to repeat. */
export const placePoll = {
  start: defineRoute({
    method: 'PUT',
    path: '/api/events/:id/place-poll',
    summary: 'As a host, ask where. A poll that is open already gains these choices',
    body: choicesInput.extend({
      conversationId: id
        .optional()
        .describe("The plan's own chat, or the one in which it was posted. The plan's card is posted there"),
    }),
    ...changesAPlan,
    rateLimits: ['planChange'],
  }),
  vote: defineRoute({
    method: 'PUT',
    path: '/api/events/:id/place-poll/vote',
    summary: 'Pick a place or a new one, or take a pick back',
    body: voteInput,
    ...changesAPlan,
    rateLimits: ['planAnswer'],
  }),
  voteAsGuest: defineRoute({
    method: 'PUT',
    path: '/api/guest/:token/place-poll/vote',
    summary: 'Pick a place or a new one, or take a pick back, once I have answered',
    access: 'public',
    params: byToken,
    body: voteInput,
    ...repliesWithPlan,
    rateLimits: ['guestAnswer'],
  }),
  removeChoice: defineRoute({
    method: 'DELETE',
    path: '/api/events/:id/place-poll/choice',
    summary: 'As a host, remove a choice and its votes',
    body: byChoice,
    ...changesAPlan,
    rateLimits: ['planChange'],
  }),
  settle: defineRoute({
    method: 'POST',
    path: '/api/events/:id/place-poll/settle',
    summary: "As a host, make a choice the plan's place, which ends the poll",
    body: byChoice,
    ...changesAPlan,
    rateLimits: ['planChange'],
  }),
  drop: defineRoute({
    method: 'DELETE',
    path: '/api/events/:id/place-poll',
    summary: 'As a host, end the poll and leave the place as it is',
    ...changesAPlan,
    rateLimits: ['planChange'],
  }),
};
