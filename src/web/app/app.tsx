import { QueryClientProvider } from '@tanstack/react-query';
import { useDeferredValue } from 'react';
import { useLocation } from 'wouter';
import { useSession } from '#web/features/accounts/use-session.ts';
import { cache } from '#web/lib/api/cache.ts';
import { lazyPart } from '#web/lib/lazy-part.tsx';
import { FullScreenSpinner } from '#web/ui/loading.tsx';
import { ToastArea } from '#web/ui/toast-area.tsx';
import { CrashBoundary } from './crash-boundary.tsx';
import { isSignedInPath, OPEN_ROUTES } from './routes.tsx';
import { PublicFrame } from './shell/public-frame.tsx';
import { VisitorApp } from './visitor-app.tsx';

const SignedInApp = lazyPart(() => import('./signed-in-app.tsx'), { fallback: <FullScreenSpinner /> });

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
  return session.status === 'authenticated' ? <SignedInApp user={session.user} /> : <VisitorApp session={session} />;
}

export function App() {
  return (
    <QueryClientProvider client={cache}>
      <CrashBoundary>
        <Gate />
      </CrashBoundary>
      <ToastArea />
    </QueryClientProvider>
  );
}
