import { z } from 'zod';
import { defineRoute } from '../route.ts';
import { DATA_SECTIONS, DELETION_WORDS } from './sections.ts';

export const personalData = {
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
