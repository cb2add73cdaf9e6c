import { useLayoutEffect, useState } from 'react';
import { navigate, useLocationProperty } from 'wouter/use-browser-location';

const readFragment = () => (import.meta.env.SSR ? '' : location.hash);

/**
 * The secret of the personal link by which the page was opened. It is taken out of the address at once, because people
 * forward the address as the plan's link. The page may be open already: a link in the same tab, or a tapped push,
 * then changes the address with no reload.
 */
export function useLinkSecret() {
  const [secret, setSecret] = useState<string>();
  const fragment = useLocationProperty(readFragment, readFragment);
  useLayoutEffect(() => {
    const found = /^#me=([\w-]*)/.exec(fragment);
    if (!found) return;
    navigate(location.pathname + location.search, { replace: true });
    setSecret(found[1]);
  }, [fragment]);
  return { secret, forget: () => setSecret(undefined) };
}

export type LinkSecret = ReturnType<typeof useLinkSecret>;
