import { z } from 'zod';
import { STATUSES } from '#core/availability/status.ts';
import { PROPOSAL_REACH } from '#core/meetups/propose.ts';
import { PACES } from '#core/meetups/rhythm.ts';
import { person } from '../accounts/accounts.ts';
import { slotName } from '../availability/availability.ts';
import { WHOM_I_SEE } from '../dependencies.ts';
import { defineRoute } from '../route.ts';
import { byId, instant, plainDate } from '../values.ts';

const pace = z.enum(PACES);

const standing = z.object({
  id: z.string().describe("A friend's user id, or a group's id"),
  isGroup: z.boolean(),
  pace: pace.nullable().describe('Of my rhythm with them'),
  lastMetAt: instant.nullable().describe('Null if we have not met in the last year'),
  hasPlan: z.boolean().describe('A plan or a poll with them is still to come'),
  isDue: z.boolean().describe('By my rhythm, it is time to meet again'),
});

const rhythm = standing.extend({ pace, snoozedUntil: instant.nullable(), metAt: instant.nullable() });

const meetup = standing.extend({
  people: z.array(person).describe('Me first'),
  proposal: z
    .object({
      start: instant,
      end: instant,
      date: plainDate,
      slot: slotName,
      free: z.number().describe('How many are free throughout, me included'),
      dates: z.array(plainDate).describe('The week that holds it'),
      statuses: z
        .array(z.array(z.enum(STATUSES)))
        .describe('For each person, at the same hours on each of those dates'),
    })
    .nullable()
    .describe('Null for a rhythm that is due, when no common time is known'),
});

export type Meetup = z.input<typeof meetup>;
export type RhythmReply = z.input<typeof rhythm>;

export const meetups = {
  list: defineRoute({
    method: 'GET',
    path: '/api/meetups',
    summary:
      'Who I could meet: a common time with my groups, my close friends and those whose rhythm is due, best first',
    access: 'user',
    reply: z.array(meetup),
    rateLimits: ['suggestions'],
    dependsOn: [
      'rhythm',
      'friend',
      'plan',
      'profile',
      { kind: 'availability', span: ({ now }) => ({ end: now + PROPOSAL_REACH }) },
      ...WHOM_I_SEE,
    ],
  }),
  listRhythms: defineRoute({
    method: 'GET',
    path: '/api/rhythms',
    summary: 'How often I would like to meet some friends and groups. Nobody else can see this',
    access: 'user',
    reply: z.array(rhythm),
    rateLimits: ['suggestions'],
    dependsOn: ['rhythm', 'plan', 'friendships', 'group'],
  }),
  updateRhythm: defineRoute({
    method: 'PUT',
    path: '/api/rhythms/:id',
    summary: 'Set my rhythm with a friend or a group, snooze it, or say that we have just met',
    access: 'user',
    params: byId,
    body: z
      .object({
        pace: pace.describe('Needed the first time'),
        isSnoozed: z.boolean().describe('For two weeks, or for one if that is its pace'),
        metAt: instant.nullable().describe('When we last met with no plan here. A later time than now counts as now'),
      })
      .partial(),
  }),
  removeRhythm: defineRoute({
    method: 'DELETE',
    path: '/api/rhythms/:id',
    summary: 'Have no rhythm with this friend or group',
    access: 'user',
    params: byId,
  }),
};
