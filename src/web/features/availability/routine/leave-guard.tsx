import { useEffect, useEffectEvent, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { navigate } from 'wouter/use-browser-location';
import { Confirm } from '#web/ui/confirm.tsx';

interface NavigateEvent extends Event {
  navigationType: string;
  destination: { key: string; url: string };
}

declare global {
  interface Window {
    /** Only the Navigation API can intercept the Back button. Older browsers lack it, as do TypeScript's types. */
    navigation?: {
      addEventListener(
        type: 'navigate',
        listener: (event: NavigateEvent) => void,
        options: AddEventListenerOptions,
      ): void;
      traverseTo(key: string): void;
    };
  }
}

/** The link that a click would follow to another page, in this tab. */
function linkFollowedBy(click: MouseEvent): HTMLAnchorElement | undefined {
  if (click.ctrlKey || click.metaKey || click.shiftKey || click.altKey) return;
  const link = click.target instanceof Element ? click.target.closest('a') : null;
  if (link?.origin === location.origin && link.pathname !== location.pathname && !link.target) return link;
}

/** Intercepts each way of leaving the page, and gives `onExit` a function that goes ahead with it. */
function Exits({ onExit }: { onExit: (leave: () => void) => void }) {
  const hold = useEffectEvent(onExit);
  useEffect(() => {
    const listening = new AbortController();
    // Capturing sees a click before the router does.
    const options = { capture: true, signal: listening.signal };
    const onClick = (click: MouseEvent) => {
      const link = linkFollowedBy(click);
      if (!link) return;
      click.preventDefault();
      click.stopPropagation();
      hold(() => navigate(link.pathname + link.search));
    };
    const onBack = (event: NavigateEvent) => {
      if (event.navigationType !== 'traverse' || !event.cancelable) return;
      const { key, url } = event.destination;
      // A step back within the page only closes a sheet.
      if (new URL(url).pathname === location.pathname) return;
      event.preventDefault();
      hold(() => {
        listening.abort();
        window.navigation?.traverseTo(key);
      });
    };
    addEventListener('click', onClick, options);
    window.navigation?.addEventListener('navigate', onBack, options);
    addEventListener('beforeunload', (event) => event.preventDefault(), options);
    return () => listening.abort();
  }, []);
  return null;
}

/** While it is mounted, leaving the page asks first. */
export function LeaveGuard() {
  const { t } = useTranslation();
  const heldExit = useRef<() => void>(null);
  return (
    <Confirm
      title={t('unsaved.title')}
      description={t('unsaved.hint')}
      action={t('unsaved.leave')}
      onConfirm={() => heldExit.current?.()}
    >
      {(ask) => (
        <Exits
          onExit={(leave) => {
            heldExit.current = leave;
            ask();
          }}
        />
      )}
    </Confirm>
  );
}
