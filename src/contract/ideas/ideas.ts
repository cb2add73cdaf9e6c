import { z } from 'zod';
import { MAX_ITEMS, MAX_PARTICIPANTS } from '#core/plans/limits.ts';
import { DAY } from '#core/time/instant.ts';
import { person } from '../accounts/accounts.ts';
import { askedId, WHOM_I_SEE } from '../dependencies.ts';
import { problem } from '../errors.ts';
import { image } from '../images.ts';
import {
  MAX_LINK_LENGTH,
  MAX_LOCATION_LENGTH,
  MAX_MEETING_MINUTES,
  MAX_MESSAGE_LENGTH,
  MAX_NAME_LENGTH,
  MAX_TITLE_LENGTH,
  MIN_MEETING_MINUTES,
} from '../limits.ts';
import { defineRoute } from '../route.ts';
import { byId, clientId, id, instant, isCorrection, line, paragraphs, seen } from '../values.ts';
import { AUDIENCES, CATEGORIES, INTERESTS, OUTINGS } from './kinds.ts';

const interest = z.enum(INTERESTS);

const idea = z.object({
  id: z.string(),
  author: person,
  category: z.enum(CATEGORIES),
  outing: z.enum(OUTINGS).nullable(),
  title: z.string(),
  note: z.string(),
  link: z.string().nullable().describe('The server never fetches it'),
  photo: image.nullable(),
  minutes: z.number(),
  minPeople: z.number().describe('Includes the author, so a project needs one helper fewer than this'),
  maxPeople: z.number().nullable(),
  audience: z.enum(AUDIENCES).describe('To others, `chosen` reads as `friends`'),
  audienceIds: z.array(z.string()).describe('The chosen friends, for the author only'),
  groupId: z.string().nullable(),
  items: z.array(
    z.object({
      name: z.string(),
      isClaimed: z.boolean(),
      claimedBy: person.nullable().describe('Null unless I know them'),
    }),
  ),
  interests: z
    .array(z.object({ person, interest }))
    .describe("Mine, the author's and my friends'. For a group's idea, every member's"),
  myInterest: interest.nullable(),
  stage: z.enum(['open', 'planned', 'done']).describe('For me. A game is open again once its plan is over'),
  planId: z.string().nullable().describe('The latest plan made from it that I am in'),
  openUntil: instant.nullable().describe('Makes it an open invitation, which `want` joins. It is erased at that time'),
  place: z.string(),
  createdAt: instant,
});

const match = z.object({
  idea,
  userIds: z.array(z.string()).describe('Who can come, starting with me'),
  start: instant,
  end: instant,
  otherTimes: z.array(z.object({ start: instant, end: instant })).describe('Up to two more that suit the same people'),
});

export type Idea = z.input<typeof idea>;
export type IdeaMatch = z.input<typeof match>;

const headcount = z.int().min(1).max(MAX_PARTICIPANTS);
const itemName = line(MAX_NAME_LENGTH).min(1);
const link = line(MAX_LINK_LENGTH).refine(
  (text) => /^https?:\/\//i.test(text) && z.url().safeParse(text).success,
  problem('bad_web_link'),
);

const details = z
  .object({
    outing: z.enum(OUTINGS).nullable(),
    title: line(MAX_TITLE_LENGTH).min(1),
    note: paragraphs(MAX_MESSAGE_LENGTH).trim(),
    link: link.nullable(),
    photoId: id.nullable().describe('From POST /api/images. Null removes the photo'),
    minutes: z.int().min(MIN_MEETING_MINUTES).max(MAX_MEETING_MINUTES).describe('By default 120'),
    minPeople: headcount.describe('By default 2'),
    maxPeople: headcount.nullable(),
    audience: z.enum(AUDIENCES).describe('By default, all friends'),
    audienceIds: z.array(id).max(MAX_PARTICIPANTS),
    groupId: id.nullable(),
    items: z.array(itemName).max(MAX_ITEMS),
    place: line(MAX_LOCATION_LENGTH),
    openUntil: instant,
  })
  .partial();

/** Matches are looked for from now until this far ahead. */
export const MATCH_LOOK_AHEAD = 28 * DAY;

export const ideas = {
  list: defineRoute({
    method: 'GET',
    path: '/api/ideas',
    summary: 'Every idea and open invitation that I am in the audience of, newest first',
    access: 'user',
    reply: z.array(idea),
    dependsOn: ['idea', 'friendships', 'group', 'profile'],
  }),
  matches: defineRoute({
    method: 'GET',
    path: '/api/ideas/matches',
    summary:
      'For each idea that I want, the best time in the next four weeks at which enough of those who want it are free',
    access: 'user',
    reply: z.array(match),
    rateLimits: ['suggestions'],
    dependsOn: [
      'idea',
      'profile',
      { kind: 'availability', span: ({ now }) => ({ end: now + MATCH_LOOK_AHEAD }) },
      ...WHOM_I_SEE,
    ],
  }),
  get: defineRoute({
    method: 'GET',
    path: '/api/ideas/:id',
    summary: 'One idea',
    access: 'user',
    params: byId,
    reply: idea,
    dependsOn: [{ kind: 'idea', id: askedId }, 'friendships', 'group', 'profile'],
  }),
  photo: defineRoute({
    method: 'GET',
    path: '/api/ideas/:id/photo',
    summary: "An idea's photo",
    access: 'user',
    params: byId,
    gives: 'image/webp',
  }),
  create: defineRoute({
    method: 'POST',
    path: '/api/ideas',
    summary: 'Share an idea, which I then count as wanting',
    access: 'user',
    body: details.required({ title: true }).extend({ category: z.enum(CATEGORIES), clientId, isCorrection }),
    reply: idea,
    status: 201,
    rateLimits: ['planChange'],
  }),
  update: defineRoute({
    method: 'PUT',
    path: '/api/ideas/:id',
    summary: 'Change some of an idea of mine, or mark it as done',
    access: 'user',
    params: byId,
    body: details.extend({
      isDone: z.boolean().optional().describe('False also opens again an idea whose plan is over'),
      seen,
    }),
    reply: idea,
    rateLimits: ['planChange'],
  }),
  remove: defineRoute({
    method: 'DELETE',
    path: '/api/ideas/:id',
    summary: 'Delete an idea of mine. Plans made from it stay',
    access: 'user',
    params: byId,
  }),
  setInterest: defineRoute({
    method: 'PUT',
    path: '/api/ideas/:id/interest',
    summary: 'Say that I want it, have seen it or veto it',
    access: 'user',
    params: byId,
    body: z.object({ interest: interest.nullable() }),
    reply: idea,
    rateLimits: ['planAnswer'],
  }),
  claim: defineRoute({
    method: 'PUT',
    path: '/api/ideas/:id/claims',
    summary: 'Say that I bring one of its items, or no longer',
    access: 'user',
    params: byId,
    body: z.object({ name: itemName, isClaimed: z.boolean() }),
    reply: idea,
    rateLimits: ['planAnswer'],
  }),
};
