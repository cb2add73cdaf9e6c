import { QueryClientProvider } from '@tanstack/react-query';
import { Suspense } from 'react';
import { useLocation } from 'wouter';
import { useSession } from '../features/accounts/use-session.ts';
import { cache } from '../lib/api/cache.ts';
import { lastArrival, lazyWithTexts } from '../lib/i18n/language.ts';
import { useStore } from '../lib/store.ts';
import { FullScreenSpinner } from '../ui/loading.tsx';
import { ToastArea } from '../ui/toast-area.tsx';
import { CrashBoundary } from './crash-boundary.tsx';
import { isSignedInPath, OPEN_ROUTES } from './routes.tsx';
import { PublicFrame } from './shell/public-frame.tsx';
import { VisitorApp } from './visitor-app.tsx';

const SignedInApp = lazyWithTexts([], () => import('./signed-in-app.tsx'));

function Gate() {
  const [path] = useLocation();
  const session = useSession({ isOnPublicPage: !isSignedInPath(path) });
  const OpenPage = OPEN_ROUTES[path.toLowerCase().replace(/\/$/, '')];
  if (OpenPage)
    return (
      <PublicFrame>
        <OpenPage />
      </PublicFrame>
    );
  if (session.status === 'loading') return <FullScreenSpinner />;
  return session.status === 'authenticated' ? <SignedInApp user={session.user} /> : <VisitorApp session={session} />;
}

export function App() {
  useStore(lastArrival);
  return (
    <QueryClientProvider client={cache}>
      <CrashBoundary>
        <Suspense fallback={<FullScreenSpinner />}>
          <Gate />
        </Suspense>
      </CrashBoundary>
      <ToastArea />
    </QueryClientProvider>
  );
}
