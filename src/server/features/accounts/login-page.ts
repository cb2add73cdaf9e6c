import type { accounts } from '#contract/accounts/accounts.ts';
import type { SignInFault } from '#contract/accounts/sign-in-faults.ts';
import { isOwnPath } from '#contract/redirect.ts';
import type { Decoded } from '#contract/route.ts';

type Arrival = Decoded<typeof accounts.startLogin, 'query'>;

/** The sign-in page's address, with the visitor's invitation and destination. An outside destination is dropped. */
export function loginPageFor({ ref, inviter, token, redirect_after }: Arrival, fault?: SignInFault): string {
  const isOutside = redirect_after && !isOwnPath(redirect_after);
  const wanted = {
    ref,
    inviter,
    token,
    redirect_after: isOutside ? '' : redirect_after,
    error: fault ?? (isOutside && 'outside_redirect'),
  };
  const carried = new URLSearchParams();
  for (const [name, value] of Object.entries(wanted)) if (value) carried.set(name, value);
  return carried.size > 0 ? `/login?${carried}` : '/login';
}

/**
 * A start button names no page to come back to, and whoever taps it is most likely new, so a browser goes to the sign-up
 * page. A script, which does not ask for HTML, is always given the sign-in page.
 */
export function entryPageFor(arrival: Arrival, accept = ''): string {
  const isNewcomer = !arrival.redirect_after && accept.includes('text/html');
  return loginPageFor(arrival).replace('/login', isNewcomer ? '/signup' : '/login');
}
