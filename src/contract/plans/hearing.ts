import { z } from 'zod';
import { email } from '../accounts/accounts.ts';
import { pushSubscription } from '../notifications/notifications.ts';
import { defineRoute } from '../route.ts';
import { byToken, timeZone } from '../values.ts';

export const feedUrl = z
  .string()
  .describe('iCalendar, for me alone. It needs no cookie, and gives no way to change my answer');

/** It holds no address, not even for the guest, because a host can merge two guests who are not the same person. */
const ways = z.object({
  pushKey: z.string().describe("This server's public VAPID key"),
  browsers: z.array(z.string()).describe('The fingerprint of each endpoint that gets my pushes'),
  mail: z.enum(['unavailable', 'off', 'unconfirmed', 'on']),
  feedUrl,
  isFeedFollowed: z.boolean().describe('Something has read it lately'),
});

export type Hearing = z.input<typeof ways>;

/** News is worded in the language of the request that asked for it. */
const region = {
  timeZone: timeZone.optional().describe("By default, the plan's"),
  clock: z.enum(['12', '24']).optional(),
};

/** How a guest who has answered hears of the plan. */
export const hearing = {
  get: defineRoute({
    method: 'GET',
    path: '/api/guest/:token/hearing',
    summary: 'The ways by which I hear of this plan',
    access: 'public',
    params: byToken,
    reply: ways,
    rateLimits: ['guestVisit'],
    dependsOn: ['plan'],
  }),
  byPush: defineRoute({
    method: 'PUT',
    path: '/api/guest/:token/hearing/push',
    summary: 'Send news of this plan to this browser',
    access: 'public',
    params: byToken,
    body: pushSubscription.extend({
      ...region,
      occasion: z
        .literal('check')
        .optional()
        .describe('The browser had this subscription already. It is refused unless some plan still uses it'),
    }),
    reply: ways,
    rateLimits: ['guestAnswer'],
  }),
  byMail: defineRoute({
    method: 'PUT',
    path: '/api/guest/:token/hearing/mail',
    summary: 'Send news of this plan to this address, once it is confirmed',
    access: 'public',
    params: byToken,
    body: z.object({ email, ...region }),
    reply: ways,
    rateLimits: ['guestMailFromAddress', 'guestMailToInbox'],
  }),
  stop: defineRoute({
    method: 'DELETE',
    path: '/api/guest/:token/hearing/:way',
    summary: 'Erase my browsers or my address, or give my feed a new address',
    access: 'public',
    params: byToken.extend({ way: z.enum(['push', 'mail', 'feed']) }),
    reply: ways,
    rateLimits: ['guestAnswer'],
  }),
  renewPush: defineRoute({
    method: 'POST',
    path: '/api/guest-push/renewal',
    summary: 'Move the pushes of every plan to the subscription that has replaced another',
    access: 'public',
    body: pushSubscription.extend({ formerEndpoint: pushSubscription.shape.endpoint }),
    rateLimits: ['guestAnswer'],
  }),
  confirmMail: defineRoute({
    method: 'POST',
    path: '/api/guest-mail/:token/confirm',
    summary: 'Confirm my address, with the token of the mail that asked',
    access: 'public',
    params: byToken,
    reply: z.object({ title: z.string(), personalUrl: z.string() }),
    rateLimits: ['guestAnswer'],
  }),
  stopMail: defineRoute({
    method: 'POST',
    path: '/api/guest-mail/:token/stop',
    summary:
      "Erase my address. This is a mail's one-click unsubscribe, so it takes a form, and succeeds if done already",
    access: 'public',
    params: byToken,
    ignoresBody: true,
    rateLimits: ['guestVisit'],
  }),
  openStopPage: defineRoute({
    method: 'GET',
    path: '/api/guest-mail/:token/stop',
    summary: 'For a mail app that opens the unsubscribe address: changes nothing, and leads to a page with one button',
    access: 'public',
    params: byToken,
    status: 302,
    rateLimits: ['guestVisit'],
  }),
  readFeed: defineRoute({
    method: 'GET',
    path: '/api/guest-feed/:token/plan.ics',
    summary: 'One plan, as it now stands for one guest',
    access: 'public',
    params: byToken,
    gives: 'text/calendar; charset=utf-8',
    rateLimits: ['guestVisit'],
  }),
};
