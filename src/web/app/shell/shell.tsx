import clsx from 'clsx';
import { type ReactNode, type RefObject, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'wouter';
import { useAccount } from '#web/features/accounts/account.tsx';
import { PersonAvatar, PersonName } from '#web/features/accounts/person.tsx';
import { Logo } from '#web/ui/logo.tsx';
import { CrashBoundary } from '../crash-boundary.tsx';
import { ConnectionNotice } from './connection-notice.tsx';
import { Navigation } from './navigation.tsx';

/** Acts like a page load when the path changes: scrolls to the top, and moves the focus there for screen readers. */
function useArrival(path: string) {
  const main = useRef<HTMLElement>(null);
  const shown = useRef(path);
  useEffect(() => {
    if (shown.current === path) return;
    shown.current = path;
    scrollTo(0, 0);
    if (!document.activeElement?.matches('textarea')) main.current?.focus({ preventScroll: true });
  }, [path]);
  return main;
}

const PAGE = 'px-3 pt-3 pb-28 sm:px-6';
const FULL_SCREEN =
  'inset-x-0 top-(--visible-top,0) bg-card p-[env(safe-area-inset-top)_env(safe-area-inset-right)_0_env(safe-area-inset-left)] max-lg:fixed max-lg:h-(--visible-height,100dvh) lg:bg-transparent';

/** Safari's keyboard covers the page. This sets `--visible-top` and `--visible-height` to the area still visible. */
function useVisibleArea(element: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const area = window.visualViewport;
    if (!area) return;
    const measure = () => {
      const isZoomed = area.scale > 1;
      element.current?.style.setProperty('--visible-top', isZoomed ? '' : `${area.offsetTop}px`);
      element.current?.style.setProperty('--visible-height', isZoomed ? '' : `${area.height}px`);
    };
    const watch = new AbortController();
    for (const type of ['resize', 'scroll']) area.addEventListener(type, measure, { signal: watch.signal });
    return () => watch.abort();
  }, [element]);
}

export function Shell({ children }: { children: ReactNode }) {
  const { t } = useTranslation();
  const { user } = useAccount();
  const [path] = useLocation();
  const main = useArrival(path);
  useVisibleArea(main);
  // Chat is one page with panes that scroll by themselves, and on a phone a conversation takes the whole screen.
  const isChat = /^\/messages(\/|$)/.test(path);
  const isFullScreen = /^\/messages\/./.test(path);
  return (
    <div className="min-h-dvh bg-glow">
      <div className="mx-auto max-w-360 pr-[env(safe-area-inset-right)] pl-[env(safe-area-inset-left)] lg:flex">
        <header
          className={clsx(
            isFullScreen && 'max-lg:hidden',
            'flex items-center justify-between px-4 pt-[max(0.5rem,env(safe-area-inset-top))] lg:sticky lg:top-0 lg:h-dvh lg:w-60 lg:shrink-0 lg:flex-col lg:items-stretch lg:gap-6 lg:py-8 lg:pl-6',
          )}
        >
          <Link href="/" className="lg:px-3">
            <Logo />
          </Link>
          <Navigation />
          <Link href="/profile" className="flex items-center gap-2.5 rounded-full p-1.5 text-sm hover:bg-secondary">
            <PersonAvatar person={user} size="small" />
            <span className="sr-only">{t('nav.profile')}</span>
            <span className="min-w-0 max-lg:hidden">
              <PersonName person={user} />
            </span>
          </Link>
        </header>
        <main
          ref={main}
          tabIndex={-1}
          className={clsx(
            'min-w-0 grow outline-none lg:py-8 lg:pr-8 lg:pl-4',
            isFullScreen ? FULL_SCREEN : PAGE,
            isChat && 'flex flex-col lg:h-dvh',
          )}
        >
          <ConnectionNotice
            className={clsx('lg:not-empty:mb-4', isFullScreen ? 'max-lg:not-empty:p-2' : 'not-empty:mb-4')}
          />
          <CrashBoundary key={isChat ? 'chat' : path}>{children}</CrashBoundary>
        </main>
      </div>
    </div>
  );
}
