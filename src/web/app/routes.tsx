import type { ComponentType } from 'react';
import { parse } from 'regexparam';
import { callbackPathOf, MICROSOFT_APPROVAL_PATH } from '#contract/calendars/consent.ts';
import { GUEST_MAIL_PAGES } from '#contract/plans/hearing-limits.ts';
import { lazyPart } from '#web/lib/lazy-part.tsx';
import { HOME_TEXTS, type TextsPart } from '#web/locales/parts.ts';
import { PageSkeleton } from '#web/ui/loading.tsx';
import { LEGAL_PATHS } from './legal/legal-links.tsx';

const page = <Props extends object>(code: () => Promise<{ default: ComponentType<Props> }>, texts?: TextsPart[]) =>
  lazyPart(code, { texts, fallback: <PageSkeleton /> });

export const NotFoundPage = page(() => import('./pages/not-found.tsx'));

export const ENTRY_PATH = /^\/(login|signup)\/?$/;
export const EntryPage = page(() => import('./pages/entry.tsx'), ['accounts']);
const ParkSectionPage = page(() => import('./pages/park-section.tsx'), ['ideas', 'ideas-pages']);
const NotificationPreferencesPage = page(() => import('./pages/notification-preferences.tsx'), ['notifications']);
const PlanMailPage = page(() => import('./pages/plan-mail.tsx'), ['plans-hearing']);
const ConsentCallbackPage = page(() => import('./pages/consent-callback.tsx'), ['calendars']);
const LegalPage = page(() => import('./pages/legal.tsx'), ['legal']);

/** The guest page is open to visitors, so it is not among `SIGNED_IN_ROUTES`, where a 401 leads to the sign-in. */
export const GUEST_PATH = '/g/:token';
export const GuestPage = page(
  () => import('./pages/guest.tsx'),
  ['plans', 'plans-polls', 'finder', 'plans-invitation', 'plans-hearing'],
);

/** So is the page of a group's link. */
export const JOIN_PATH = '/j/:token';
export const JoinPage = page(() => import('./pages/join.tsx'), ['groups-joining', 'groups', 'accounts']);

/** These pages are the same for everyone, so they are shown without waiting for the session. */
export const OPEN_ROUTES: Record<string, ComponentType> = {
  [LEGAL_PATHS.privacy]: () => <LegalPage name="privacy" />,
  [LEGAL_PATHS.gdpr]: () => <LegalPage name="gdpr" />,
  [LEGAL_PATHS.terms]: () => <LegalPage name="terms" />,
  [GUEST_MAIL_PAGES.confirm]: () => <PlanMailPage purpose="confirm" />,
  [GUEST_MAIL_PAGES.stop]: () => <PlanMailPage purpose="stop" />,
  [MICROSOFT_APPROVAL_PATH]: page(() => import('./pages/microsoft-approval.tsx'), ['calendars-approval']),
  '/forgot-password': page(() => import('./pages/forgot-password.tsx'), ['accounts']),
  '/reset-password': page(() => import('./pages/reset-password.tsx'), ['accounts']),
  '/confirm-email': page(() => import('./pages/confirm-email.tsx'), ['accounts']),
};

export const SIGNED_IN_ROUTES: Record<string, ComponentType & { preload?: () => void }> = {
  '/': page(() => import('./pages/home.tsx'), HOME_TEXTS),
  '/available': page(() => import('./pages/available.tsx'), ['finder', 'plans-polls']),
  '/polls/new': page(
    () => import('./pages/new-poll.tsx'),
    ['plans-asking', 'plans-polls', 'finder', 'plans', 'plans-invitation', 'plans-pages', 'look'],
  ),
  '/calendar': page(() => import('./pages/calendar.tsx'), ['availability', 'plans']),
  '/calendar/hours': page(() => import('./pages/hours.tsx'), ['availability', 'availability-start']),
  '/connect/:way?': page(() => import('./pages/connect.tsx')),
  '/calendar/rota': page(() => import('./pages/rota.tsx'), ['availability', 'notifications']),
  [callbackPathOf('google')]: ConsentCallbackPage,
  [callbackPathOf('microsoft')]: ConsentCallbackPage,
  '/messages/:first?/:second?': page(
    () => import('./pages/messages.tsx'),
    ['chat', 'chat-questions', 'groups', 'friends'],
  ),
  '/share': page(() => import('./pages/share.tsx'), ['chat-sharing', 'chat', 'groups', 'ideas', 'ideas-pages']),
  '/events': page(() => import('./pages/plans.tsx'), ['plans', 'plans-pages']),
  '/events/new': page(
    () => import('./pages/new-plan.tsx'),
    ['plans', 'plans-pages', 'finder', 'plans-invitation', 'plans-polls', 'look'],
  ),
  '/events/:id': page(
    () => import('./pages/plan.tsx'),
    ['plans', 'plans-pages', 'plans-polls', 'finder', 'plans-invitation', 'plans-telling'],
  ),
  '/events/:id/edit': page(
    () => import('./pages/edit-plan.tsx'),
    ['plans', 'plans-pages', 'finder', 'plans-invitation', 'plans-polls', 'look'],
  ),
  '/friends': page(() => import('./pages/friends.tsx'), ['friends']),
  '/friend/:friendId': page(() => import('./pages/friend.tsx'), ['friends', 'meetups', 'meetups-rhythms']),
  '/friend-calendar/:friendId': page(() => import('./pages/friend-calendar.tsx'), ['availability']),
  '/notifications': page(() => import('./pages/notifications.tsx'), ['notifications', 'groups']),
  '/notifications/preferences': NotificationPreferencesPage,
  '/profile': page(() => import('./pages/profile.tsx'), ['accounts', 'friends']),
  '/profile/about': page(() => import('./pages/profile-about.tsx'), ['accounts']),
  '/profile/appearance': page(() => import('./pages/profile-appearance.tsx'), ['accounts']),
  '/profile/region': page(() => import('./pages/profile-region.tsx'), ['accounts']),
  '/profile/notifications': NotificationPreferencesPage,
  '/profile/account': page(
    () => import('./pages/account.tsx'),
    ['accounts', 'accounts-deletion', 'calendars-writing', 'accounts-passkeys'],
  ),
  '/privacy': page(() => import('./pages/privacy.tsx'), ['accounts-privacy', 'groups', 'friends']),
  '/privacy/data': page(() => import('./pages/privacy-data.tsx'), ['accounts-privacy']),
  '/view-as/:userId': page(
    () => import('./pages/view-as.tsx'),
    ['accounts-privacy', 'friends', 'availability', 'availability-start'],
  ),
  '/feedback': page(() => import('./pages/feedback.tsx'), ['feedback']),
  '/admin/claim': page(() => import('./pages/admin-claim.tsx'), ['admin']),
  '/admin/:section?': page(() => import('./pages/admin.tsx'), ['admin', 'feedback', 'friends']),
  '/park': page(() => import('./pages/park.tsx'), ['ideas', 'ideas-pages']),
  '/games': () => <ParkSectionPage category="games" />,
  '/films': () => <ParkSectionPage category="films" />,
  '/diy': () => <ParkSectionPage category="diy" />,
  '/others': () => <ParkSectionPage category="others" />,
  '/ideas/:id': page(() => import('./pages/idea.tsx'), ['ideas', 'ideas-pages']),
};

export function signedInPageAt(path: string) {
  return Object.entries(SIGNED_IN_ROUTES).find(([route]) => parse(route).pattern.test(path))?.[1];
}

export const isSignedInPath = (path: string) => signedInPageAt(path) !== undefined;
