import { z } from 'zod';
import { person } from '../accounts/accounts.ts';
import { MAX_LINK_LENGTH } from '../limits.ts';
import { defineRoute } from '../route.ts';
import { clientId, dailySpan, id, instant, line, seen } from '../values.ts';
import { NOTIFICATION_KINDS, PREFERENCES } from './kinds.ts';

const notification = z.object({
  id: z.string().describe('Stays the same when more news of this kind and subject is added to it'),
  kind: z.enum(NOTIFICATION_KINDS),
  title: z.string().describe('In my language'),
  body: z.string(),
  path: z.string(),
  people: z.array(person).describe('Who caused it: the latest three'),
  isRead: z.boolean(),
  createdAt: instant,
});

const switches = Object.fromEntries(PREFERENCES.map((name) => [name, z.boolean()]));

const preferences = z.object({
  ...(switches as Record<(typeof PREFERENCES)[number], z.ZodBoolean>),
  quietHours: dailySpan.nullable().describe('Pushes wait until these hours end, except during a shift of my rota'),
  isQuietAfterShifts: z.boolean().describe('Pushes wait during the rest after a shift'),
});

export type Notification = z.input<typeof notification>;
export type Preferences = z.input<typeof preferences>;
export type StoredPreferences = z.output<typeof preferences>;

export const pushSubscription = z.object({
  endpoint: line(MAX_LINK_LENGTH).min(1),
  keys: z.object({ p256dh: id, auth: id }),
});

export const notifications = {
  list: defineRoute({
    method: 'GET',
    path: '/api/notifications',
    summary: 'My notifications, newest first. Unread messages are counted in their conversations',
    access: 'user',
    reply: z.object({ notifications: z.array(notification), unreadCount: z.number() }),
    dependsOn: ['notifications', 'locale', 'profile'],
  }),
  markRead: defineRoute({
    method: 'POST',
    path: '/api/notifications/read',
    summary: 'Mark one notification as read, or all of them',
    access: 'user',
    body: z.object({ id: id.optional() }),
  }),
  getPreferences: defineRoute({
    method: 'GET',
    path: '/api/notifications/preferences',
    summary: 'What I am notified of, and when not',
    access: 'user',
    reply: preferences,
    dependsOn: ['notificationPreferences'],
  }),
  updatePreferences: defineRoute({
    method: 'PUT',
    path: '/api/notifications/preferences',
    summary: 'Change some of my notification preferences',
    access: 'user',
    body: preferences.partial().extend({ seen }),
    reply: preferences,
  }),
  listQuietTimes: defineRoute({
    method: 'GET',
    path: '/api/notifications/quiet-times',
    summary: 'When pushes to me will wait, by my quiet hours and my rota, over the next five weeks',
    access: 'user',
    reply: z.array(z.object({ start: instant, end: instant })),
    dependsOn: ['notificationPreferences', 'routine', 'locale'],
  }),
  getPushKey: defineRoute({
    method: 'GET',
    path: '/api/notifications/push-key',
    summary: "This server's public VAPID key",
    access: 'user',
    reply: z.object({ publicKey: z.string() }),
    dependsOn: [],
  }),
  subscribe: defineRoute({
    method: 'POST',
    path: '/api/notifications/subscribe',
    summary: 'Send pushes to this browser, which also turns on "Stay connected" there. Call it again at each launch',
    access: 'user',
    body: pushSubscription.extend({
      occasion: z
        .enum(['check', 'renewal'])
        .optional()
        .describe(
          'For a call that nobody asked for: `check` hands back the subscription that the browser had, and `renewal` brings its replacement',
        ),
      clientId,
    }),
  }),
  unsubscribe: defineRoute({
    method: 'POST',
    path: '/api/notifications/unsubscribe',
    summary: 'Stop pushes to this browser',
    access: 'user',
  }),
};
