import { useQuery } from '@tanstack/react-query';
import { friendsQuery } from '#web/features/friends/queries.ts';
import { groupsQuery } from './queries.ts';

/** For someone with no friends, their most active group. It takes the place of "my friends" wherever that is the default. */
export function useFallbackGroupId(): string | undefined {
  const hasNoFriends = useQuery(friendsQuery).data?.length === 0;
  const groups = useQuery(groupsQuery).data;
  return hasNoFriends ? groups?.find(({ memberCount }) => memberCount > 1)?.id : undefined;
}
