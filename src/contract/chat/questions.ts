import { z } from 'zod';
import { askedId } from '../dependencies.ts';
import { defineRoute } from '../route.ts';
import { byId, counterInText } from '../values.ts';
import { message } from './messages.ts';
import { byChoice, voteInput } from './question.ts';

const changesAMessage = {
  access: 'user',
  params: byId.extend({ seq: counterInText }),
  reply: message,
  rateLimits: ['message'],
} as const;

/** A question is asked by sending a message that has one. Each write here is harmless to repeat. */
export const questions = {
  listOpen: defineRoute({
    method: 'GET',
    path: '/api/conversations/:id/questions',
    summary: 'The latest questions that are still open, newest first, apart from those of people whom I block',
    access: 'user',
    params: byId,
    reply: z.array(z.object({ seq: z.number(), text: z.string(), hasVoted: z.boolean() })),
    dependsOn: [{ kind: 'conversation', id: askedId }, { kind: 'questions', id: askedId }, 'friendships'],
  }),
  vote: defineRoute({
    method: 'PUT',
    path: '/api/conversations/:id/messages/:seq/question/vote',
    summary: "Pick one of a question's choices or a new one, or take a pick back",
    body: voteInput,
    ...changesAMessage,
  }),
  close: defineRoute({
    method: 'PUT',
    path: '/api/conversations/:id/messages/:seq/question',
    summary: 'Close a question of mine, or open it again. Once its author has left, an organiser may',
    body: z.object({ isClosed: z.boolean() }),
    ...changesAMessage,
  }),
  removeChoice: defineRoute({
    method: 'DELETE',
    path: '/api/conversations/:id/messages/:seq/question/choice',
    summary: 'Remove a choice and its votes, from an open question that I may close',
    body: byChoice,
    ...changesAMessage,
  }),
};
