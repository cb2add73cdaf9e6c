import { accounts } from './catalog/accounts.ts';
import { availability } from './catalog/availability.ts';
import { calendars } from './catalog/calendars.ts';
import { chat } from './catalog/chat.ts';
import { connections } from './catalog/connections.ts';
import { friends } from './catalog/friends.ts';
import { install } from './catalog/install.ts';
import { notifications } from './catalog/notifications.ts';
import { shell } from './catalog/shell.ts';

export const catalog = {
  ...shell,
  ...accounts,
  ...friends,
  ...chat,
  ...notifications,
  ...install,
  ...calendars,
  ...connections,
  ...availability,
};
