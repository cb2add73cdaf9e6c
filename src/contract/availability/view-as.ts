import { z } from 'zod';
import { SHARING_LEVELS } from '#core/availability/sharing-level.ts';
import { person } from '../accounts/accounts.ts';
import { askedSpan, me, WHOM_I_SEE } from '../dependencies.ts';
import { MAX_RANGE_DAYS } from '../limits.ts';
import { defineRoute } from '../route.ts';
import { byUserId, range } from '../values.ts';
import { personAvailability } from './availability.ts';

const seenOfMe = z.object({
  person,
  level: z.enum(SHARING_LEVELS).nullable().describe('Null when they are refused, as a stranger is'),
  availability: personAvailability.nullable().describe('What the same question gives them'),
  isFriend: z.boolean(),
  seesPresence: z.boolean(),
  seesReceipts: z.boolean(),
  seesEmail: z.boolean(),
});

export type ViewAs = z.input<typeof seenOfMe>;

export const getViewAs = defineRoute({
  method: 'GET',
  path: '/api/view-as/:userId',
  summary: 'What a friend, or anyone else, sees of me',
  access: 'user',
  params: byUserId,
  query: range(MAX_RANGE_DAYS),
  reply: seenOfMe,
  dependsOn: [
    { kind: 'availability', id: me, span: askedSpan },
    ...WHOM_I_SEE,
    'friend',
    'conversation',
    'settings',
    'profile',
  ],
});
