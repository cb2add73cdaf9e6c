import { accounts } from './catalog/accounts.ts';
import { availability } from './catalog/availability.ts';
import { calendars } from './catalog/calendars.ts';
import { chat } from './catalog/chat.ts';
import { finder } from './catalog/finder.ts';
import { friends } from './catalog/friends.ts';
import { install } from './catalog/install.ts';
import { notifications } from './catalog/notifications.ts';
import { presence } from './catalog/presence.ts';
import { saving } from './catalog/saving.ts';
import { shell } from './catalog/shell.ts';

export const catalog = {
  ...accounts,
  ...availability,
  ...calendars,
  ...chat,
  ...finder,
  ...friends,
  ...install,
  ...notifications,
  ...presence,
  ...saving,
  ...shell,
};
