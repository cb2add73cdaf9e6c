import clsx from 'clsx';
import { type ReactNode, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'wouter';
import { useAccount } from '#web/features/accounts/account.tsx';
import { PersonAvatar, PersonName } from '#web/features/accounts/person.tsx';
import { wasRetraced } from '#web/lib/back-button.ts';
import { Logo } from '#web/ui/logo.tsx';
import { followVisibleArea } from '#web/ui/visible-area.ts';
import { CrashBoundary } from '../crash-boundary.tsx';
import { ConnectionNotice } from './connection-notice.tsx';
import { HEADER_ICON, Navigation } from './navigation.tsx';
import { StartButton } from './start-button.tsx';

/** Acts like a page load when the path changes: a new page starts at its top, and takes the focus for screen readers. */
function useArrival(path: string) {
  const main = useRef<HTMLElement>(null);
  const shown = useRef(path);
  useEffect(() => {
    if (shown.current === path) return;
    shown.current = path;
    if (!wasRetraced()) scrollTo(0, 0);
    if (!document.activeElement?.matches('textarea')) main.current?.focus({ preventScroll: true });
  }, [path]);
  return main;
}

const FULL_SCREEN = 'inset-x-0 top-(--visible-top,0) max-lg:fixed max-lg:h-(--visible-height,100dvh) max-lg:bg-card';

export function Shell({ children }: { children: ReactNode }) {
  const { t } = useTranslation();
  const { user } = useAccount();
  const [path] = useLocation();
  const main = useArrival(path);
  // Chat is one page with panes that scroll by themselves, and on a phone a conversation takes the whole screen.
  const isChat = /^\/messages(\/|$)/.test(path);
  const isFullScreen = /^\/messages\/./.test(path);
  return (
    <div className="min-h-dvh bg-glow">
      <div
        ref={followVisibleArea}
        className={clsx(
          'group/shell mx-auto grid max-w-360 grid-cols-1 grid-rows-[auto_minmax(0,1fr)] p-[env(safe-area-inset-top)_env(safe-area-inset-right)_0_env(safe-area-inset-left)] [--icons-width:8.25rem] lg:grid-cols-[15rem_minmax(0,1fr)]',
          isFullScreen && FULL_SCREEN,
          isChat && 'lg:h-dvh',
        )}
      >
        {/* On a phone the header shares its cell with the page, so that its icons stand beside the page's title. */}
        <header
          className={clsx(
            isFullScreen && 'max-lg:hidden',
            'col-start-1 row-start-2 flex items-center self-start max-lg:mt-3 max-lg:mr-2.5 max-lg:justify-self-end lg:sticky lg:top-0 lg:row-span-full lg:h-dvh lg:overflow-y-auto lg:flex-col lg:items-stretch lg:gap-6 lg:py-8 lg:pr-4 lg:pl-6',
          )}
        >
          <Link href="/" className="px-3 max-lg:hidden">
            <Logo />
          </Link>
          <StartButton />
          <Navigation />
          <Link
            href="/profile"
            className={clsx(HEADER_ICON, 'flex items-center gap-2.5 rounded-full p-1.5 text-sm hover:bg-secondary')}
          >
            <PersonAvatar person={user} size="small" />
            <span className="sr-only">{t('nav.profile')}</span>
            <span className="min-w-0 max-lg:hidden">
              <PersonName person={user} />
            </span>
          </Link>
        </header>
        <ConnectionNotice className="row-start-1 not-empty:p-2 lg:col-start-2 lg:not-empty:pt-8 lg:not-empty:pr-8 lg:not-empty:pb-0 lg:not-empty:pl-4" />
        <main
          ref={main}
          tabIndex={-1}
          className={clsx(
            'col-start-1 row-start-2 min-w-0 outline-none lg:col-start-2 lg:py-8 lg:pr-8 lg:pl-4',
            !isFullScreen && 'px-4 pt-3 pb-40 sm:px-6',
            isChat && 'flex flex-col',
          )}
        >
          <CrashBoundary key={isChat ? 'chat' : path}>{children}</CrashBoundary>
        </main>
      </div>
    </div>
  );
}
