import { z } from 'zod';
import { isEmoji } from '#core/text/graphemes.ts';
import { person } from '../accounts/accounts.ts';
import { askedId } from '../dependencies.ts';
import { jointProblem, problem } from '../errors.ts';
import { image } from '../images.ts';
import { MAX_MESSAGE_LENGTH, MAX_PAGE_SIZE, MAX_SEARCH_LENGTH, MIN_SEARCH_LENGTH, PAGE_SIZE } from '../limits.ts';
import { defineRoute } from '../route.ts';
import { byId, counter, counterInText, id, instant, line, paragraphs, seen } from '../values.ts';

const sender = person.extend({
  email: z.string().nullable().describe('Only if they show it to friends, and I am one'),
});

const notice = z.object({
  type: z.enum(['added', 'removed', 'left', 'renamed']),
  people: z.array(person).describe('Who was added or removed. A new name is in `content`'),
});

const linkNews = z.enum(['joined', 'link_opened', 'link_guarded', 'link_closed']);

export const message = z.object({
  id: z.string(),
  conversationId: z.string(),
  seq: z.number().describe('Orders the conversation: from 1, with no gap, and it never changes'),
  rev: z.number().describe("The conversation's rev when this message last changed"),
  clientId: z.string(),
  sender: sender.nullable().describe('Null once their account is deleted'),
  content: z.string(),
  photo: image.nullable(),
  replyTo: z.number().nullable().describe('The seq of the message that it answers'),
  eventId: z.string().nullable().describe("Set on a plan's card. `content` is then its title when posted"),
  notice: notice.nullable().describe('A change to the group, made by the sender'),
  linkNews: linkNews
    .optional()
    .describe(
      "Marks a notice about the group's link. For clients that ignore this, `joined` is also a notice that the sender added people, and the others are plain messages",
    ),
  reactions: z.array(z.object({ emoji: z.string(), userIds: z.array(z.string()) })),
  createdAt: instant,
  editedAt: instant.nullable(),
  isDeleted: z.boolean().describe('A tombstone, with no text, photo or reaction'),
});

export type Message = z.input<typeof message>;
export type NoticeType = z.input<typeof notice>['type'] | z.input<typeof linkNews>;

const bySeq = byId.extend({ seq: counterInText });
const content = paragraphs(MAX_MESSAGE_LENGTH);
const limit = counterInText.pipe(z.number().min(1).max(MAX_PAGE_SIZE)).default(PAGE_SIZE);

const page = z.object({
  messages: z.array(message),
  rev: z.number().describe('Pass it as `since` in the next request for changes'),
  epoch: z.string().describe('It changes when a backup is restored. Then drop every message that you hold'),
  hasMore: z.boolean(),
});

export const messages = {
  send: defineRoute({
    method: 'POST',
    path: '/api/conversations/:id/messages',
    summary: 'Send a message. The reply comes once it is on disk, and the same clientId gives the same message',
    access: 'user',
    params: byId,
    body: z
      .object({ clientId: id, content: content.default(''), photoId: id.optional(), replyTo: counter.optional() })
      .refine(
        (body) => body.photoId !== undefined || body.content.trim() !== '',
        jointProblem('message_empty', { field: 'content' }),
      ),
    reply: message,
    status: 201,
    rateLimits: ['message'],
  }),
  list: defineRoute({
    method: 'GET',
    path: '/api/conversations/:id/messages',
    summary: 'A page in seq order, forward from `after` or else back from `before`. `hasMore` is for that direction',
    access: 'user',
    params: byId,
    query: z.object({ after: counterInText.optional(), before: counterInText.optional(), limit }),
    reply: page,
    dependsOn: [{ kind: 'conversation', id: askedId }, { kind: 'messages', id: askedId }, 'friendships', 'profile'],
  }),
  changes: defineRoute({
    method: 'GET',
    path: '/api/conversations/:id/changes',
    summary: 'The current state of the messages that changed after a rev, by rising rev',
    access: 'user',
    params: byId,
    query: z.object({ since: counterInText.default(0) }),
    reply: page,
    dependsOn: [{ kind: 'conversation', id: askedId }, { kind: 'messages', id: askedId }, 'friendships', 'profile'],
  }),
  edit: defineRoute({
    method: 'PUT',
    path: '/api/conversations/:id/messages/:seq',
    summary: 'Edit a message of mine',
    access: 'user',
    params: bySeq,
    body: z.object({ content, seen }),
    reply: message,
    rateLimits: ['message'],
  }),
  remove: defineRoute({
    method: 'DELETE',
    path: '/api/conversations/:id/messages/:seq',
    summary: 'Delete a message of mine, for everyone',
    access: 'user',
    params: bySeq,
    reply: message,
  }),
  react: defineRoute({
    method: 'PUT',
    path: '/api/conversations/:id/messages/:seq/reaction',
    summary: 'Set my one reaction to a message, or clear it',
    access: 'user',
    params: bySeq,
    body: z.object({ emoji: line(32).refine(isEmoji, problem('bad_emoji')).nullable() }),
    reply: message,
    rateLimits: ['message'],
  }),
  photo: defineRoute({
    method: 'GET',
    path: '/api/conversations/:id/messages/:seq/photo',
    summary: "A message's photo",
    access: 'user',
    params: bySeq,
    gives: 'image/webp',
  }),
  search: defineRoute({
    method: 'GET',
    path: '/api/messages/search',
    summary: 'Find messages that hold every word, ignoring case and accents, newest first',
    access: 'user',
    query: z.object({ q: line(MAX_SEARCH_LENGTH).min(MIN_SEARCH_LENGTH), conversationId: id.optional() }),
    reply: z.array(message),
    rateLimits: ['search'],
    dependsOn: ['messages', 'group', 'friendships', 'profile'],
  }),
};
