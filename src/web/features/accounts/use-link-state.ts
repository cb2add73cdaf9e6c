import { useQuery } from '@tanstack/react-query';
import type { LinkPurpose, LinkState } from '#contract/accounts/credentials.ts';
import { readByPost } from '#web/lib/api/client.ts';
import { hasStatus } from '#web/lib/api/error.ts';

/**
 * Whether a link that works once is still good, or undefined until that is known. If the server can't be asked, the link
 * counts as usable, and using it will tell.
 */
export function useLinkState(purpose: LinkPurpose, token: string): LinkState | undefined {
  const { data, error } = useQuery({
    ...readByPost('/api/auth/check-link', { purpose, token }),
    retry: false,
    gcTime: 0,
  });
  if (data) return data.state;
  // A token that the server can't even read was never one of ours.
  if (error) return hasStatus(error, 400) ? 'spent' : 'usable';
  return undefined;
}
