import { Route, Switch, useLocation } from 'wouter';
import { GoToLogin, SessionExpired, SessionFailure } from '#web/features/accounts/session-screens.tsx';
import type { NoSession } from '#web/features/accounts/use-session.ts';
import { LandingPage } from './pages/landing.tsx';
import { EntryPage, GUEST_PATH, GuestPage, isSignedInPath, NotFoundPage } from './routes.tsx';
import { PublicFrame } from './shell/public-frame.tsx';

export function VisitorApp({ session }: { session: NoSession }) {
  const [path] = useLocation();
  const failure = session.status === 'failed' && <SessionFailure error={session.error} onRetry={session.retry} />;
  if (session.status === 'expired') return <SessionExpired />;
  return (
    <PublicFrame>
      {failure}
      <Switch>
        <Route path="/" component={LandingPage} />
        <Route path="/calendar" component={LandingPage} />
        <Route path="/login">{() => <EntryPage mode="login" />}</Route>
        <Route path="/signup">{() => <EntryPage mode="signup" />}</Route>
        <Route path={GUEST_PATH}>{() => <GuestPage />}</Route>
        <Route>{isSignedInPath(path) ? !failure && <GoToLogin /> : <NotFoundPage />}</Route>
      </Switch>
    </PublicFrame>
  );
}
