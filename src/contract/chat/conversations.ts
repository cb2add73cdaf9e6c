import { z } from 'zod';
import { SHARING_LEVELS } from '#core/availability/sharing-level.ts';
import { person } from '../accounts/accounts.ts';
import { askedId } from '../dependencies.ts';
import { groupLook, newGroup } from '../groups/groups.ts';
import { groupLink } from '../groups/links.ts';
import { MAX_RECEIPTS_AT_ONCE } from '../limits.ts';
import { defineRoute } from '../route.ts';
import { byId, clientId, counter, id, instant } from '../values.ts';
import { message } from './messages.ts';

const sharing = z.enum(SHARING_LEVELS);

const conversation = z.object({
  id: z.string(),
  kind: z.enum(['direct', 'group', 'event']).describe("`event` is a plan's chat, which can't be renamed or left"),
  eventId: z.string().nullable(),
  name: z.string().nullable().describe('Null for a direct conversation'),
  friend: person.nullable().describe('The other person of a direct conversation, while their account exists'),
  creatorId: z.string().nullable().describe('Who may delete the group and name its organisers'),
  isOrganiser: z.boolean().describe('I may manage the link and remove members. The creator always may'),
  look: groupLook.extend({ isChosen: z.boolean().describe('False while it follows the name') }).nullable(),
  hasOpenLink: z.boolean(),
  needsApproval: z.boolean().describe('An organiser must approve those who come by the link'),
  memberCount: z.number(),
  canWrite: z.boolean().describe('False in a direct conversation with someone who is no longer a friend'),
  isMuted: z.boolean(),
  mutesMentions: z.boolean().describe('While it is muted, not even a mention of me alerts me'),
  sharing: sharing.describe(
    'What members who are not my friends see of my availability. What others share is never told',
  ),
  hasChosenSharing: z.boolean().describe('False until I have said what this group may see'),
  seq: z.number().describe('The seq of the last message'),
  rev: z.number(),
  joinedAfter: z.number().describe('I see only the messages with a higher seq'),
  deliveredSeq: z.number().describe('The seq up to which I have received messages'),
  readSeq: z.number().describe('The seq up to which I have read'),
  unreadCount: z.number(),
  unreadMentions: z.array(z.number()).optional().describe('The seqs of the unread messages that mention me, in order'),
  lastMessage: message.nullable(),
  activeAt: instant,
});

const member = person.extend({
  isOrganiser: z.boolean(),
  joinedAfter: z.number(),
  deliveredSeq: z.number(),
  readSeq: z.number(),
});
const withMembers = conversation.extend({
  members: z.array(member).describe('Everyone, me included, in joining order'),
  link: groupLink.nullable().describe('Any member may pass it on'),
  waiting: z.array(person).describe('Who has asked to join, earliest first. Empty unless I am an organiser'),
  pins: z.array(message).optional().describe('The pinned messages that I can see, if any, the latest pinned first'),
});

export type Conversation = z.input<typeof conversation>;
export type Member = z.input<typeof member>;
export type ConversationWithMembers = z.input<typeof withMembers>;

export const conversations = {
  list: defineRoute({
    method: 'GET',
    path: '/api/conversations',
    summary: 'My direct conversations and groups, newest activity first',
    access: 'user',
    reply: z.array(conversation),
    dependsOn: ['conversation', 'receipts', 'messages', 'friendships', 'profile'],
  }),
  get: defineRoute({
    method: 'GET',
    path: '/api/conversations/:id',
    summary: 'One conversation, with its members and how far each has read',
    access: 'user',
    params: byId,
    reply: withMembers,
    dependsOn: [
      { kind: 'conversation', id: askedId },
      { kind: 'receipts', id: askedId },
      { kind: 'messages', id: askedId },
      'friendships',
      'profile',
    ],
  }),
  open: defineRoute({
    method: 'POST',
    path: '/api/conversations',
    summary: 'Open my conversation with a friend. It is made the first time',
    access: 'user',
    body: z.object({ friendId: id, clientId }),
    reply: withMembers,
  }),
  updateMine: defineRoute({
    method: 'PUT',
    path: '/api/conversations/:id',
    summary: 'Mute a conversation for myself, or set what its members see of my availability',
    access: 'user',
    params: byId,
    body: z.object({ isMuted: z.boolean(), mutesMentions: z.boolean(), sharing }).partial(),
  }),
  sendReceipts: defineRoute({
    method: 'POST',
    path: '/api/receipts',
    summary:
      'Say up to which seq I have received or read. Both only rise, and a conversation that is not mine is skipped',
    access: 'user',
    body: z.object({
      receipts: z
        .array(
          z.object({
            conversationId: id,
            delivered: counter.optional(),
            read: counter.optional(),
            mentionSeen: counter
              .optional()
              .describe('I have seen my mentions up to this seq, if not the messages around them'),
          }),
        )
        .max(MAX_RECEIPTS_AT_ONCE),
    }),
    rateLimits: ['receipts'],
  }),

  listGroups: defineRoute({
    method: 'GET',
    path: '/api/groups',
    summary: 'My groups, newest activity first',
    access: 'user',
    reply: z.array(conversation),
    dependsOn: ['conversation', 'receipts', 'messages', 'friendships', 'profile'],
  }),
  createGroup: defineRoute({
    method: 'POST',
    path: '/api/groups',
    summary: 'Start a group, with friends or a link to join by. It is a conversation, with the same id',
    access: 'user',
    body: newGroup,
    reply: withMembers,
    status: 201,
    rateLimits: ['groupChange'],
  }),
};
