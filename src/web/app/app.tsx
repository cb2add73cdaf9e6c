import { QueryClientProvider } from '@tanstack/react-query';
import { useDeferredValue } from 'react';
import { Route, Switch, useLocation } from 'wouter';
import { GoToLogin, SessionExpired, SessionFailure } from '#web/features/accounts/session-screens.tsx';
import { type NoSession, useSession } from '#web/features/accounts/use-session.ts';
import { cache } from '#web/lib/api/cache.ts';
import { lazyPart } from '#web/lib/lazy-part.tsx';
import { FullScreenSpinner } from '#web/ui/loading.tsx';
import { ToastArea } from '#web/ui/toast-area.tsx';
import { UnsavedMark } from '#web/ui/unsaved-mark.tsx';
import { CrashBoundary } from './crash-boundary.tsx';
import { LANDING_PATHS, LandingPage, SignInLink } from './pages/landing.tsx';
import {
  EntryPage,
  GUEST_PATH,
  GuestPage,
  isSignedInPath,
  JOIN_PATH,
  JoinPage,
  NotFoundPage,
  OPEN_ROUTES,
} from './routes.tsx';
import { PublicFrame } from './shell/public-frame.tsx';

const SignedInApp = lazyPart(() => import('./signed-in-app.tsx'), { fallback: <FullScreenSpinner /> });

function VisitorApp({ session }: { session: NoSession }) {
  const [path] = useLocation();
  const failure = session.status === 'failed' && <SessionFailure error={session.error} onRetry={session.retry} />;
  if (session.status === 'expired') return <SessionExpired />;
  return (
    <PublicFrame action={LANDING_PATHS.includes(path) && <SignInLink />}>
      {failure}
      <Switch>
        {LANDING_PATHS.map((landing) => (
          <Route key={landing} path={landing} component={LandingPage} />
        ))}
        <Route path="/login">{() => <EntryPage mode="login" />}</Route>
        <Route path="/signup">{() => <EntryPage mode="signup" />}</Route>
        <Route path={GUEST_PATH}>{() => <GuestPage />}</Route>
        <Route path={JOIN_PATH}>{() => <JoinPage />}</Route>
        <Route>{isSignedInPath(path) ? !failure && <GoToLogin /> : <NotFoundPage />}</Route>
      </Switch>
    </PublicFrame>
  );
}

function Gate() {
  const [path] = useLocation();
  const session = useSession({ isOnPublicPage: !isSignedInPath(path) });
  const isSessionKnown = useDeferredValue(session.status !== 'loading');
  const OpenPage = OPEN_ROUTES[path.toLowerCase().replace(/\/$/, '')];
  if (OpenPage)
    return (
      <PublicFrame>
        <OpenPage />
      </PublicFrame>
    );
  if (session.status === 'loading' || !isSessionKnown) return <FullScreenSpinner />;
  return session.status === 'authenticated' ? (
    <SignedInApp key={session.user.id} user={session.user} />
  ) : (
    <VisitorApp session={session} />
  );
}

export function App() {
  return (
    <QueryClientProvider client={cache}>
      <CrashBoundary>
        <Gate />
      </CrashBoundary>
      <UnsavedMark />
      <ToastArea />
    </QueryClientProvider>
  );
}
