import { useRef, useState } from 'react';
import { MAX_PAGE_SIZE } from '#contract/limits.ts';
import type { LiveThread, Span } from '../sync/live-thread.ts';

/** One page at a time. After a failure it waits to be told to try again. */
export function usePaging(live: LiveThread) {
  const isLoading = useRef(false);
  const [failed, setFailed] = useState<Span>();

  async function load(span: Span) {
    if (isLoading.current) return;
    isLoading.current = true;
    setFailed(undefined);
    await live.load({ ...span, limit: MAX_PAGE_SIZE / 2 }).catch(() => setFailed(span));
    isLoading.current = false;
  }

  return { load: (span: Span) => failed ?? load(span), retry: failed && (() => load(failed)) };
}
