import { useLayoutEffect, useState } from 'react';
import { navigate } from 'wouter/use-browser-location';

/**
 * The secret of the personal link by which the page was opened. It is taken out of the address at once, because people
 * forward the address as the plan's link. A link that is opened in the same tab changes only the fragment.
 */
export function useLinkSecret() {
  const [secret, setSecret] = useState<string>();
  useLayoutEffect(() => {
    function take(): void {
      const found = /^#me=([\w-]*)/.exec(location.hash);
      if (!found) return;
      navigate(location.pathname + location.search, { replace: true });
      setSecret(found[1]);
    }
    take();
    addEventListener('hashchange', take);
    return () => removeEventListener('hashchange', take);
  }, []);
  return { secret, forget: () => setSecret(undefined) };
}

export type LinkSecret = ReturnType<typeof useLinkSecret>;
