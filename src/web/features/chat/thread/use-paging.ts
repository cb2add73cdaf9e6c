import { useEffect, useState } from 'react';
import { MAX_PAGE_SIZE } from '#contract/limits.ts';
import { useOnReconnect } from '#web/lib/socket/on-reconnect.ts';
import type { Span } from '../sync/live-thread.ts';
import { useThread } from './thread-context.ts';
import type { View } from './use-view.ts';

/** The next page is asked for while this many messages are still to be scrolled past. */
const MARGIN = 25;

interface Held {
  oldest: number;
  newest: number;
  hasNewer: boolean;
}

/** Loads the messages that the reader is nearing, a page at a time. After a failure, it gives a function that tries again. */
export function usePaging(view: View | undefined, { oldest, newest, hasNewer }: Held) {
  const { conversation, live } = useThread();
  const [state, setState] = useState<'idle' | 'loading' | 'failed'>('idle');
  const retry = () => setState((now) => (now === 'failed' ? 'idle' : now));
  useOnReconnect(retry);

  function findWanted(): Span | undefined {
    if (!view) return undefined;
    if (oldest > conversation.joinedAfter + 1 && view.first < oldest + MARGIN) return { before: oldest };
    return hasNewer && view.last > newest - MARGIN ? { after: newest } : undefined;
  }

  const wanted = findWanted();
  useEffect(() => {
    if (!wanted || state !== 'idle') return;
    setState('loading');
    live.load({ ...wanted, limit: MAX_PAGE_SIZE / 2 }).then(
      ({ length }) => setState(length > 0 ? 'idle' : 'failed'),
      () => setState('failed'),
    );
  });
  return state === 'failed' && wanted ? retry : undefined;
}
