import { useQuery } from '@tanstack/react-query';
import { hasProfile, useAccount } from '#web/features/accounts/account.tsx';
import { inviteLinkQuery } from './queries.ts';

/** Only someone with a name can invite. */
export const useInviteLink = () => useQuery({ ...inviteLinkQuery, enabled: hasProfile(useAccount().user) });
