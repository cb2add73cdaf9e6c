import { accounts } from './accounts.ts';
import { admin } from './admin.ts';
import { availability } from './availability.ts';
import { bringList } from './bring-list.ts';
import { calendars } from './calendars.ts';
import { connections } from './connections.ts';
import { conversations } from './conversations.ts';
import { credentials } from './credentials.ts';
import { events } from './events.ts';
import { feedback } from './feedback.ts';
import { friends } from './friends.ts';
import { guests } from './guests.ts';
import { ideas } from './ideas.ts';
import { images } from './images.ts';
import { marks } from './marks.ts';
import { messages } from './messages.ts';
import { notifications } from './notifications.ts';
import { participants } from './participants.ts';
import { planExports } from './plan-exports.ts';
import { polls } from './polls.ts';
import { privacy } from './privacy.ts';
import { routine } from './routine.ts';
import { system } from './system.ts';

/** Every route, by feature. The server refuses to start while one has no handler. */
export const API = {
  system,
  accounts,
  credentials,
  images,
  notifications,
  friends,
  conversations,
  messages,
  calendars,
  connections,
  availability,
  marks,
  routine,
  events,
  polls,
  participants,
  bringList,
  planExports,
  guests,
  ideas,
  privacy,
  feedback,
  admin,
};

type Features = typeof API;

export type ApiRoute = { [Name in keyof Features]: Features[Name][keyof Features[Name]] }[keyof Features];
