import { z } from 'zod';
import { defineRoute } from '../route.ts';
import { byToken, clientId, id, isCorrection } from '../values.ts';
import { feedUrl } from './hearing.ts';
import { guestResponseInput, optionInput, planReadQuery } from './inputs.ts';
import { plan, repliesWithPlan } from './shapes.ts';

/** For the page /g/:token. A guest is known by a cookie, which their first answer sets. */
export const guests = {
  get: defineRoute({
    method: 'GET',
    path: '/api/guest/:token',
    summary: 'A plan as a guest sees it: first names and answers',
    access: 'public',
    params: byToken,
    query: planReadQuery,
    reply: plan,
    rateLimits: ['guestVisit'],
    // A guest has no socket, so their page raises this topic itself after each of its writes.
    dependsOn: ['plan'],
  }),
  photo: defineRoute({
    method: 'GET',
    path: '/api/guest/:token/photo',
    summary: "The photo on the plan's cover",
    access: 'public',
    params: byToken,
    gives: 'image/webp',
    rateLimits: ['guestVisit'],
  }),
  answer: defineRoute({
    method: 'PUT',
    path: '/api/guest/:token/answer',
    summary: 'Answer as a guest: a status for a plan with a date, or votes for a poll',
    access: 'public',
    params: byToken,
    body: guestResponseInput,
    ...repliesWithPlan,
    reply: plan.extend({ feedUrl }),
    rateLimits: ['guestAnswer'],
  }),
  withdraw: defineRoute({
    method: 'DELETE',
    path: '/api/guest/:token/answer',
    summary: 'Erase my name and answers',
    access: 'public',
    params: byToken,
    ...repliesWithPlan,
  }),
  addOption: defineRoute({
    method: 'POST',
    path: '/api/guest/:token/options',
    summary: 'Add an option, once I have answered',
    access: 'public',
    params: byToken,
    body: optionInput.extend({ clientId, isCorrection }),
    ...repliesWithPlan,
    rateLimits: ['guestAnswer'],
  }),
  claimItem: defineRoute({
    method: 'PUT',
    path: '/api/guest/:token/items/:itemId',
    summary: 'Say that I bring it, or no longer, once I have answered',
    access: 'public',
    params: byToken.extend({ itemId: id }),
    body: z.object({ isClaimed: z.boolean() }),
    ...repliesWithPlan,
    rateLimits: ['guestAnswer'],
  }),
  download: defineRoute({
    method: 'GET',
    path: '/api/guest/:token/calendar.ics',
    summary: 'The plan as iCalendar',
    access: 'public',
    params: byToken,
    gives: 'text/calendar; charset=utf-8',
    rateLimits: ['guestVisit'],
  }),
  picture: defineRoute({
    method: 'GET',
    path: '/api/guest/:token/picture.jpg',
    summary: "The picture of the link's preview: the plan's cover, title and date",
    access: 'public',
    params: byToken,
    gives: 'image/jpeg',
    rateLimits: ['linkPicture'],
  }),
  join: defineRoute({
    method: 'POST',
    path: '/api/guest/:token/join',
    summary: 'Join with my account',
    access: 'user',
    params: byToken,
    ...repliesWithPlan,
    rateLimits: ['planAnswer'],
  }),
};
