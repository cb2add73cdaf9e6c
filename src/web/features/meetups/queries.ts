import { useQuery } from '@tanstack/react-query';
import { read } from '#web/lib/api/client.ts';
import { useNow } from '#web/lib/use-now.ts';

export const meetupsQuery = read('/api/meetups');
export const rhythmsQuery = read('/api/rhythms');

/** Who I could meet. A copy from an earlier day can hold times that are past, and those are left out. */
export function useMeetups() {
  const now = useNow();
  return useQuery({
    ...meetupsQuery,
    select: (meetups) => meetups.filter(({ proposal }) => !proposal || Date.parse(proposal.start) > now),
  });
}
