import { useQuery } from '@tanstack/react-query';
import { instanceQuery } from '../instance.ts';

/**
 * The server can't know whether a browser has passkeys, and draws the page as if it had. Give this class to whatever
 * offers one. Where the browser has none, `public/theme.js` then hides it before the first paint, and nothing shifts.
 */
export const NEEDS_PASSKEYS = 'in-data-no-passkeys:hidden';

/** Whether passkeys work at this address and in this browser. A page that uses one calls `useCanUsePasskeys` instead. */
export function useHasPasskeySupport(): boolean {
  const isTheirSite = useQuery(instanceQuery).data?.passkeyOrigin === location.origin;
  return isTheirSite && (import.meta.env.SSR || typeof PublicKeyCredential === 'function');
}
