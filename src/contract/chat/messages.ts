import { z } from 'zod';
import { isEmoji } from '#core/text/graphemes.ts';
import { person } from '../accounts/accounts.ts';
import { askedId } from '../dependencies.ts';
import { jointProblem, problem } from '../errors.ts';
import {
  MAX_ALBUM_PHOTOS,
  MAX_MENTIONS,
  MAX_MESSAGE_LENGTH,
  MAX_PAGE_SIZE,
  MAX_SEARCH_LENGTH,
  MIN_SEARCH_LENGTH,
  PAGE_SIZE,
} from '../limits.ts';
import { defineRoute } from '../route.ts';
import { byId, counter, counterInText, id, instant, line, paragraphs, seen } from '../values.ts';
import { albumPhoto, photo } from './photo.ts';
import { question, questionInput } from './question.ts';
import { searchCursor } from './search-cursor.ts';

const sender = person.extend({
  email: z.string().nullable().describe('Only if they show it to friends, and I am one'),
});

const notice = z.object({
  type: z.enum(['added', 'removed', 'left', 'renamed']),
  people: z.array(person).describe('Who was added or removed. A new name is in `content`'),
});

const news = z.enum(['joined', 'link_opened', 'link_guarded', 'link_closed', 'inherited', 'pinned']);

const mention = z.object({
  userId: z.string(),
  start: z.number().describe('Where its "@" is in `content`, in UTF-16 code units'),
  length: z.number(),
});

export const message = z.object({
  id: z.string(),
  conversationId: z.string(),
  seq: z.number().describe('Orders the conversation: from 1, with no gap, and it never changes'),
  rev: z.number().describe("The conversation's rev when this message last changed"),
  clientId: z.string(),
  sender: sender.nullable().describe('Null once their account is deleted'),
  content: z.string(),
  mentions: z.array(mention).optional().describe('The members whom `content` names, in order'),
  photo: photo.nullable().describe('The first, if there are several'),
  album: z.array(albumPhoto).optional().describe('All its photos in order, if there are several'),
  question: question.optional().describe('A poll on anything. `content` is then its text and its choices'),
  replyTo: z.number().nullable().describe('The seq of the message that it answers'),
  eventId: z.string().nullable().describe("Set on a plan's card. `content` is then the plan's title"),
  notice: notice.nullable().describe('A change to the group, made by the sender'),
  news: news
    .optional()
    .describe(
      'Marks a notice about the link, or that the sender inherited the group or pinned `replyTo`. For clients that ignore this, `joined` is also a notice that the sender added people, and the others are plain messages',
    ),
  reactions: z.array(z.object({ emoji: z.string(), userIds: z.array(z.string()) })),
  createdAt: instant,
  editedAt: instant.nullable(),
  pinnedAt: instant.optional().describe('Only while it is pinned'),
  isDeleted: z.boolean().describe('A tombstone, with no text, photo or reaction'),
});

export type Message = z.input<typeof message>;
export type NoticeType = z.input<typeof notice>['type'] | z.input<typeof news>;

const bySeq = byId.extend({ seq: counterInText });
const content = paragraphs(MAX_MESSAGE_LENGTH);
const mentionIds = z
  .array(id)
  .max(MAX_MENTIONS)
  .optional()
  .describe(
    'Who is meant where several members have the name after an "@". Anyone whom the text does not name is ignored',
  );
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
      .object({
        clientId: id,
        content: content.default(''),
        mentionIds,
        photoId: id.optional(),
        photoIds: z
          .array(id)
          .min(1)
          .max(MAX_ALBUM_PHOTOS)
          .optional()
          .describe('An album, in order. Give this or `photoId`'),
        replyTo: counter.optional(),
        question: questionInput.optional().describe('Makes it a poll. `content` is then ignored'),
      })
      .refine(
        (body) => Boolean(body.photoId ?? body.photoIds ?? body.question ?? body.content.trim()),
        jointProblem('message_empty', { field: 'content' }),
      )
      .refine((body) => !(body.photoId && body.photoIds), jointProblem('photo_given_twice', { field: 'photoIds' }))
      .refine(
        (body) => !(body.question && (body.photoId ?? body.photoIds)),
        jointProblem('question_with_photo', { field: 'question' }),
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
    body: z.object({ content, mentionIds, seen }),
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
  cancelSend: defineRoute({
    method: 'DELETE',
    path: '/api/conversations/:id/sends/:clientId',
    summary: 'Take back a send that got no answer. If it was stored, that message is deleted',
    access: 'user',
    params: byId.extend({ clientId: id }),
    rateLimits: ['message'],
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
  pin: defineRoute({
    method: 'PUT',
    path: '/api/conversations/:id/messages/:seq/pin',
    summary: 'Pin a message for everyone who can see it, or unpin it',
    access: 'user',
    params: bySeq,
    body: z.object({ isPinned: z.boolean() }),
    reply: message,
    rateLimits: ['message'],
  }),
  photo: defineRoute({
    method: 'GET',
    path: '/api/conversations/:id/messages/:seq/photo',
    summary: "A message's photo",
    access: 'user',
    params: bySeq,
    query: z.object({
      v: id.optional().describe('Says which photo of an album. Without it, the first'),
      size: z.enum(['full', 'preview']).default('full'),
    }),
    gives: 'image/webp',
  }),
  search: defineRoute({
    method: 'GET',
    path: '/api/messages/search',
    summary: 'Find messages that hold every word, ignoring case and accents, newest first, a page at a time',
    access: 'user',
    query: z.object({
      q: line(MAX_SEARCH_LENGTH).min(MIN_SEARCH_LENGTH),
      conversationId: id.optional(),
      before: searchCursor.optional(),
    }),
    reply: z.array(
      message.extend({
        next: searchCursor.optional().describe('On the last hit, if there are more. Pass it as `before` to get them'),
      }),
    ),
    rateLimits: ['search'],
    dependsOn: ['messages', 'group', 'friendships', 'profile'],
  }),
};
