import type { ComponentType } from 'react';
import { GOOGLE_CALLBACK_PATH } from '../../contract/sync-problems.ts';
import { lazyWithTexts } from '../lib/i18n/language.ts';
import { LEGAL_PATHS } from './legal/legal-links.tsx';

export const NotFoundPage = lazyWithTexts([], () => import('./pages/not-found.tsx'));

export const EntryPage = lazyWithTexts(['credentials'], () => import('./pages/entry.tsx'));
const ParkSectionPage = lazyWithTexts(['ideas'], () => import('./pages/park-section.tsx'));
const LegalPage = lazyWithTexts(['legal'], () => import('./pages/legal.tsx'));

/** Open to visitors, so it is not among the pages behind the sign-in, where a 401 is a surprise. */
export const GUEST_PATH = '/g/:token';
export const GuestPage = lazyWithTexts(['events', 'polls'], () => import('./pages/guest.tsx'));

/** The same for everyone, and shown without waiting to know who is there. */
export const OPEN_ROUTES: Record<string, ComponentType> = {
  [LEGAL_PATHS.privacy]: () => <LegalPage name="privacy" />,
  [LEGAL_PATHS.gdpr]: () => <LegalPage name="gdpr" />,
  [LEGAL_PATHS.terms]: () => <LegalPage name="terms" />,
  '/forgot-password': lazyWithTexts(['credentials'], () => import('./pages/forgot-password.tsx')),
  '/reset-password': lazyWithTexts(['credentials'], () => import('./pages/reset-password.tsx')),
  '/confirm-email': lazyWithTexts(['credentials'], () => import('./pages/confirm-email.tsx')),
};

/** The pages behind the sign-in. */
export const SIGNED_IN_ROUTES: Record<string, ComponentType> = {
  '/': lazyWithTexts([], () => import('./pages/home.tsx')),
  '/available': lazyWithTexts(['polls'], () => import('./pages/available.tsx')),
  '/polls/new': lazyWithTexts(['polls'], () => import('./pages/new-poll.tsx')),
  '/calendar': lazyWithTexts(['routine', 'events'], () => import('./pages/calendar.tsx')),
  '/calendar/hours': lazyWithTexts(['routine'], () => import('./pages/hours.tsx')),
  '/calendar/rota': lazyWithTexts(['routine'], () => import('./pages/rota.tsx')),
  [GOOGLE_CALLBACK_PATH]: lazyWithTexts(['providers'], () => import('./pages/google-callback.tsx')),
  '/messages/:first?/:second?': lazyWithTexts(
    ['groups', 'safety', 'events', 'polls'],
    () => import('./pages/messages.tsx'),
  ),
  '/events': lazyWithTexts(['events'], () => import('./pages/events.tsx')),
  '/events/new': lazyWithTexts(['events'], () => import('./pages/new-event.tsx')),
  '/events/:id': lazyWithTexts(['events', 'polls'], () => import('./pages/event.tsx')),
  '/events/:id/edit': lazyWithTexts(['events'], () => import('./pages/edit-event.tsx')),
  '/friends': lazyWithTexts(['safety'], () => import('./pages/friends.tsx')),
  '/friend/:friendId': lazyWithTexts(['safety'], () => import('./pages/friend.tsx')),
  '/friend-calendar/:friendId': lazyWithTexts([], () => import('./pages/friend-calendar.tsx')),
  '/notifications': lazyWithTexts(['news'], () => import('./pages/notifications.tsx')),
  '/profile': lazyWithTexts(['credentials', 'news'], () => import('./pages/profile.tsx')),
  '/profile/account': lazyWithTexts(['credentials'], () => import('./pages/account.tsx')),
  '/privacy': lazyWithTexts(['privacy', 'groups', 'safety'], () => import('./pages/privacy.tsx')),
  '/view-as/:userId': lazyWithTexts(['privacy', 'safety'], () => import('./pages/view-as.tsx')),
  '/feedback': lazyWithTexts(['team'], () => import('./pages/feedback.tsx')),
  '/admin/claim': lazyWithTexts(['team'], () => import('./pages/admin-claim.tsx')),
  '/admin/:section?': lazyWithTexts(['team', 'safety'], () => import('./pages/admin.tsx')),
  '/park': lazyWithTexts(['ideas'], () => import('./pages/park.tsx')),
  '/games': () => <ParkSectionPage category="games" />,
  '/films': () => <ParkSectionPage category="films" />,
  '/diy': () => <ParkSectionPage category="diy" />,
  '/others': () => <ParkSectionPage category="others" />,
  '/ideas/:id': lazyWithTexts(['ideas'], () => import('./pages/idea.tsx')),
};

export function isSignedInPath(path: string): boolean {
  return Object.keys(SIGNED_IN_ROUTES).some((route) =>
    new RegExp(`^${route.replace(/\/:\w+\?/g, '(/[^/]+)?').replace(/:\w+/g, '[^/]+')}/?$`, 'i').test(path),
  );
}
