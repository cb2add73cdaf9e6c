import { z } from 'zod';
import { askedId } from '../dependencies.ts';
import { defineRoute } from '../route.ts';
import { byId, instant } from '../values.ts';
import { reached } from './telling.ts';

const reply = z.object({
  remindedAt: instant.nullable().describe('The last time that a host sent a reminder'),
  nextAt: instant.nullable().describe('When the pause after that reminder ends'),
  reached: reached.describe('Those who have still not answered, by how that reminder reached them'),
});

export type Reminding = z.input<typeof reply>;

export const reminding = {
  get: defineRoute({
    method: 'GET',
    path: '/api/events/:id/reminder',
    summary: 'For a host: when those who have not answered were last reminded, and who was reached',
    access: 'user',
    params: byId,
    reply,
    dependsOn: [{ kind: 'plan', id: askedId }, 'profile'],
  }),
  send: defineRoute({
    method: 'POST',
    path: '/api/events/:id/reminder',
    summary: 'As a host, remind those who have not answered. Before `nextAt`, it sends nothing',
    access: 'user',
    params: byId,
    reply,
    rateLimits: ['planChange'],
  }),
};
