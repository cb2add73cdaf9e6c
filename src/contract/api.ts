import { accounts } from './accounts/accounts.ts';
import { credentials } from './accounts/credentials.ts';
import { passkeys } from './accounts/passkeys.ts';
import { admin } from './admin/admin.ts';
import { asks } from './availability/asks.ts';
import { availability } from './availability/availability.ts';
import { marks } from './availability/marks.ts';
import { routine } from './availability/routine.ts';
import { getViewAs } from './availability/view-as.ts';
import { calendars } from './calendars/calendars.ts';
import { connections } from './calendars/connections.ts';
import { conversations } from './chat/conversations.ts';
import { messages } from './chat/messages.ts';
import { photos } from './chat/photos.ts';
import { questions } from './chat/questions.ts';
import { feedback } from './feedback/feedback.ts';
import { blocks } from './friends/blocks.ts';
import { friends } from './friends/friends.ts';
import { hiding } from './friends/hiding.ts';
import { groups } from './groups/groups.ts';
import { groupLinks } from './groups/links.ts';
import { ideas } from './ideas/ideas.ts';
import { images } from './images.ts';
import { meetups } from './meetups/meetups.ts';
import { notifications } from './notifications/notifications.ts';
import { personalData } from './personal-data/personal-data.ts';
import { bringList } from './plans/bring-list.ts';
import { planExports } from './plans/exports.ts';
import { grids } from './plans/grid.ts';
import { guestList } from './plans/guest-list.ts';
import { guests } from './plans/guests.ts';
import { hearing } from './plans/hearing.ts';
import { participants } from './plans/participants.ts';
import { personalLinks } from './plans/personal-links.ts';
import { planPhotos } from './plans/photos.ts';
import { placePoll } from './plans/place-poll.ts';
import { plans } from './plans/plans.ts';
import { polls } from './plans/polls.ts';
import { reminding } from './plans/reminding.ts';
import { telling } from './plans/telling.ts';
import type { Route } from './route.ts';
import { system } from './system.ts';

/**
 * Every route. The server refuses to start while one has no handler. The keys here are released, as the tags and
 * operation ids of the OpenAPI document, which is why some gather the routes of several features.
 */
export const API = {
  system,
  accounts,
  credentials,
  passkeys,
  images,
  notifications,
  friends,
  conversations: { ...conversations, ...groups },
  groupLinks,
  messages,
  photos,
  questions,
  calendars,
  connections,
  availability: { ...availability, ...asks },
  marks,
  routine,
  // The key names the operations and their tag in OpenAPI, where it was released as `events`.
  events: plans,
  polls,
  grids,
  participants,
  bringList,
  placePoll,
  planExports,
  planPhotos,
  guests,
  guestList,
  personalLinks,
  hearing,
  telling,
  reminding,
  ideas,
  meetups,
  privacy: { ...blocks, ...hiding, viewAs: getViewAs, ...personalData },
  feedback,
  admin,
};

type Features = typeof API;

export type ApiRoute = { [Name in keyof Features]: Features[Name][keyof Features[Name]] }[keyof Features];

export const ROUTES = Object.values(API).flatMap((routes): Route[] => Object.values(routes));
