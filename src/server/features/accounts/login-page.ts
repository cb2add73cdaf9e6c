import type { accounts } from '#contract/accounts/accounts.ts';
import type { SignInFault } from '#contract/accounts/sign-in-faults.ts';
import { isOwnPath } from '#contract/redirect.ts';
import type { Decoded } from '#contract/route.ts';

/** The sign-in page's address, with the visitor's invitation and destination. An outside destination is dropped. */
export function loginPageFor(
  { ref, inviter, token, redirect_after }: Decoded<typeof accounts.startLogin, 'query'>,
  fault?: SignInFault,
): string {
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
