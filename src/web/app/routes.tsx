import type { ComponentType } from 'react';
import { parse } from 'regexparam';
import { GOOGLE_CALLBACK_PATH } from '#contract/calendars/sync-problems.ts';
import { lazyPart } from '#web/lib/lazy-part.tsx';
import { HOME_TEXTS, type TextsPart } from '#web/locales/parts.ts';
import { PageSkeleton } from '#web/ui/loading.tsx';
import { LEGAL_PATHS } from './legal/legal-links.tsx';

const page = <Props extends object>(code: () => Promise<{ default: ComponentType<Props> }>, texts?: TextsPart[]) =>
  lazyPart(code, { texts, fallback: <PageSkeleton /> });

export const NotFoundPage = page(() => import('./pages/not-found.tsx'));

export const ENTRY_PATH = /^\/(login|signup)\/?$/;
export const EntryPage = page(() => import('./pages/entry.tsx'), ['credentials']);
const ParkSectionPage = page(() => import('./pages/park-section.tsx'), ['ideas', 'polls']);
const LegalPage = page(() => import('./pages/legal.tsx'), ['legal']);

/** Open to visitors, so it is not among the pages behind the sign-in, where a 401 is a surprise. */
export const GUEST_PATH = '/g/:token';
export const GuestPage = page(() => import('./pages/guest.tsx'), ['events', 'polls']);

/** The same for everyone, and shown without waiting to know who is there. */
export const OPEN_ROUTES: Record<string, ComponentType> = {
  [LEGAL_PATHS.privacy]: () => <LegalPage name="privacy" />,
  [LEGAL_PATHS.gdpr]: () => <LegalPage name="gdpr" />,
  [LEGAL_PATHS.terms]: () => <LegalPage name="terms" />,
  '/forgot-password': page(() => import('./pages/forgot-password.tsx'), ['credentials']),
  '/reset-password': page(() => import('./pages/reset-password.tsx'), ['credentials']),
  '/confirm-email': page(() => import('./pages/confirm-email.tsx'), ['credentials']),
};

/** The pages behind the sign-in. */
export const SIGNED_IN_ROUTES: Record<string, ComponentType & { preload?: () => void }> = {
  '/': page(() => import('./pages/home.tsx'), HOME_TEXTS),
  '/available': page(() => import('./pages/available.tsx'), ['polls']),
  '/polls/new': page(() => import('./pages/new-poll.tsx'), ['polls', 'conflicts']),
  '/calendar': page(() => import('./pages/calendar.tsx'), ['routine', 'events']),
  '/calendar/hours': page(() => import('./pages/hours.tsx'), ['routine']),
  '/calendar/rota': page(() => import('./pages/rota.tsx'), ['routine', 'news']),
  [GOOGLE_CALLBACK_PATH]: page(() => import('./pages/google-callback.tsx'), ['providers']),
  '/messages/:first?/:second?': page(() => import('./pages/messages.tsx'), ['groups', 'safety', 'events', 'polls']),
  '/events': page(() => import('./pages/events.tsx'), ['events']),
  '/events/new': page(() => import('./pages/new-event.tsx'), ['events', 'conflicts']),
  '/events/:id': page(() => import('./pages/event.tsx'), ['events', 'polls', 'conflicts']),
  '/events/:id/edit': page(() => import('./pages/edit-event.tsx'), ['events', 'conflicts']),
  '/friends': page(() => import('./pages/friends.tsx'), ['safety']),
  '/friend/:friendId': page(() => import('./pages/friend.tsx'), ['safety']),
  '/friend-calendar/:friendId': page(() => import('./pages/friend-calendar.tsx')),
  '/notifications': page(() => import('./pages/notifications.tsx'), ['news']),
  '/profile': page(() => import('./pages/profile.tsx'), ['credentials', 'news']),
  '/profile/account': page(() => import('./pages/account.tsx'), ['credentials']),
  '/privacy': page(() => import('./pages/privacy.tsx'), ['privacy', 'groups', 'safety']),
  '/view-as/:userId': page(() => import('./pages/view-as.tsx'), ['privacy', 'safety']),
  '/feedback': page(() => import('./pages/feedback.tsx'), ['team']),
  '/admin/claim': page(() => import('./pages/admin-claim.tsx'), ['team']),
  '/admin/:section?': page(() => import('./pages/admin.tsx'), ['team', 'safety']),
  '/park': page(() => import('./pages/park.tsx'), ['ideas']),
  '/games': () => <ParkSectionPage category="games" />,
  '/films': () => <ParkSectionPage category="films" />,
  '/diy': () => <ParkSectionPage category="diy" />,
  '/others': () => <ParkSectionPage category="others" />,
  '/ideas/:id': page(() => import('./pages/idea.tsx'), ['ideas']),
};

export function signedInPageAt(path: string) {
  return Object.entries(SIGNED_IN_ROUTES).find(([route]) => parse(route).pattern.test(path))?.[1];
}

export const isSignedInPath = (path: string) => signedInPageAt(path) !== undefined;
