import { z } from 'zod';
import { SHARING_LEVELS } from '#core/availability/sharing-level.ts';
import { personAvailability } from '../availability/availability.ts';
import { askedSpan, me, WHOM_I_SEE } from '../dependencies.ts';
import { MAX_RANGE_DAYS } from '../limits.ts';
import { defineRoute } from '../route.ts';
import { id, range } from '../values.ts';
import { person } from './accounts.ts';
import { DATA_SECTIONS, DELETION_WORDS } from './personal-data.ts';

const byUserId = z.object({ userId: id });

const viewAs = z.object({
  person,
  level: z.enum(SHARING_LEVELS).nullable().describe('Null when they are refused, as a stranger is'),
  availability: personAvailability.nullable().describe('What the same question gives them'),
  isFriend: z.boolean(),
  seesPresence: z.boolean(),
  seesReceipts: z.boolean(),
  seesEmail: z.boolean(),
});

export type ViewAs = z.input<typeof viewAs>;

export const privacy = {
  listBlocks: defineRoute({
    method: 'GET',
    path: '/api/blocks',
    summary: 'The people whom I have blocked',
    access: 'user',
    reply: z.array(person),
    dependsOn: ['friendships', 'profile'],
  }),
  block: defineRoute({
    method: 'PUT',
    path: '/api/blocks/:userId',
    summary: 'Block someone, silently. It ends our friendship',
    access: 'user',
    params: byUserId,
  }),
  unblock: defineRoute({
    method: 'DELETE',
    path: '/api/blocks/:userId',
    summary: 'Unblock someone. The friendship does not come back',
    access: 'user',
    params: byUserId,
  }),
  viewAs: defineRoute({
    method: 'GET',
    path: '/api/view-as/:userId',
    summary: 'What a friend, or anyone else, sees of me',
    access: 'user',
    params: byUserId,
    query: range(MAX_RANGE_DAYS),
    reply: viewAs,
    dependsOn: [
      { kind: 'availability', id: me, span: askedSpan },
      ...WHOM_I_SEE,
      'friend',
      'conversation',
      'settings',
      'profile',
    ],
  }),
  countData: defineRoute({
    method: 'GET',
    path: '/api/account/holdings',
    summary: 'How many entries each part of my export has',
    access: 'user',
    reply: z.record(z.enum(DATA_SECTIONS), z.number()),
    dependsOn: [],
  }),
  exportData: defineRoute({
    method: 'GET',
    path: '/api/account/export',
    summary: 'All that we hold about me, as a download. Passwords and tokens are left out',
    access: 'user',
    gives: 'application/json',
    rateLimits: ['export'],
  }),
  deleteAccount: defineRoute({
    method: 'DELETE',
    path: '/api/account',
    summary: "Erase my account. Other people's groups and plans stay whole",
    access: 'user',
    body: z.object({
      confirmation: z
        .string()
        .trim()
        .pipe(z.enum(Object.values(DELETION_WORDS))),
    }),
  }),
};
