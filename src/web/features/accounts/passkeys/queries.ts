import { useQuery } from '@tanstack/react-query';
import { read } from '#web/lib/api/client.ts';

export const passkeysQuery = read('/api/account/passkeys');

export function useUsablePasskeys() {
  return useQuery(passkeysQuery).data?.filter(({ isUsable }) => isUsable) ?? [];
}
