import { z } from 'zod';
import { defineRoute } from '../route.ts';
import { byId, byToken } from '../values.ts';

const feed = z.object({ url: z.string() });

export const planExports = {
  download: defineRoute({
    method: 'GET',
    path: '/api/events/:id/calendar.ics',
    summary: 'The plan as iCalendar',
    access: 'user',
    params: byId,
    gives: 'text/calendar; charset=utf-8',
  }),
  getFeed: defineRoute({
    method: 'GET',
    path: '/api/plan-feed',
    summary: 'The private address at which a calendar app can follow my plans',
    access: 'user',
    reply: feed,
    dependsOn: ['account'],
  }),
  resetFeed: defineRoute({
    method: 'POST',
    path: '/api/plan-feed/reset',
    summary: 'Replace that address',
    access: 'user',
    reply: feed,
  }),
  readFeed: defineRoute({
    method: 'GET',
    path: '/api/plan-feed/:token/plans.ics',
    summary: 'The plans that someone has accepted or may come to',
    access: 'public',
    params: byToken,
    gives: 'text/calendar; charset=utf-8',
    rateLimits: ['guestVisit'],
  }),
};
