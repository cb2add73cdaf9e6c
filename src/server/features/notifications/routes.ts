import { notifications } from '#contract/notifications/notifications.ts';
import { DAY } from '#core/time/instant.ts';
import { keepConnected } from '#server/features/accounts/session-renewal-actions.ts';
import type { Context } from '#server/platform/context.ts';
import type { Router } from '#server/platform/http/router.ts';
import { accessNotifications, accessOwnPreferences } from './access.ts';
import { markRead, updatePreferences } from './actions.ts';
import { countUnread, presentNotification } from './present.ts';
import { listQuietTimes } from './quiet-times.ts';
import { readPushKey, subscribe, unsubscribe } from './subscription-actions.ts';

/** Quiet times are listed this far ahead, so that a rota that starts next month shows. */
const QUIET_OUTLOOK = 35 * DAY;

export function mountNotifications(ctx: Context, route: Router): void {
  route(notifications.list, async ({ user }) => {
    const groups = await accessNotifications(ctx, user.id);
    return {
      notifications: groups.map((group) => presentNotification(group, user)),
      unreadCount: countUnread(groups),
    };
  });

  route(notifications.markRead, ({ user, body }) => markRead(ctx, user, body.id));

  route(notifications.getPreferences, ({ user }) => accessOwnPreferences(ctx, user.id));

  route(notifications.updatePreferences, ({ user, body }) => updatePreferences(ctx, user, body));

  route(notifications.listQuietTimes, ({ user }) => listQuietTimes(ctx, user, QUIET_OUTLOOK));

  route(notifications.getPushKey, async () => ({ publicKey: await readPushKey(ctx) }));

  route(notifications.subscribe, async ({ user, body, reply }) => {
    await subscribe(ctx, user, body);
    // Pushes end with the session, and would otherwise stop within a day.
    await keepConnected(ctx, user, reply);
  });

  route(notifications.unsubscribe, ({ user }) => unsubscribe(ctx, user));
}
