import { useQuery } from '@tanstack/react-query';
import type { Person } from '#contract/accounts/accounts.ts';
import { useAccount } from '#web/features/accounts/account.tsx';
import { fullName } from '#web/features/accounts/person.tsx';
import { friendsQuery } from '#web/features/friends/queries.ts';
import { conversationQuery } from '#web/features/groups/queries.ts';
import { setSearchParams, useSearchParam } from '#web/lib/use-search-param.ts';

/** An empty `with` means the default choice of people, so choosing nobody needs a value of its own. */
const NOBODY = 'nobody';

const byName = (a: Person, b: Person) => fullName(a).localeCompare(fullName(b));

/** The people that a plan is for, kept in the URL: some of my friends, or some members of `?conversation`. */
export function useCompany({ choosesOnlyFriend = false } = {}) {
  const { user } = useAccount();
  const [wantedId = ''] = useSearchParam('conversation');
  const [withIds] = useSearchParam('with');
  const [withoutIds] = useSearchParam('without');
  const friends = useQuery(friendsQuery);
  const conversation = useQuery({ ...conversationQuery(wantedId), enabled: wantedId !== '' });

  const members = conversation.data?.members.filter(({ id }) => id !== user.id).sort(byName);
  const candidates: Person[] = members ?? friends.data ?? [];
  const startsWithAll = members !== undefined || (choosesOnlyFriend && candidates.length === 1);
  const named = new Set((withIds || withoutIds)?.split(','));

  // Stores the chosen or the left-out ids, whichever are fewer, as a large group's would not fit in a URL.
  function choose(chosenIds: string[]): void {
    const leftOut = candidates.map(({ id }) => id).filter((id) => !chosenIds.includes(id));
    if (members && leftOut.length < chosenIds.length) setSearchParams({ with: undefined, without: leftOut.join(',') });
    else setSearchParams({ with: chosenIds.join(',') || (startsWithAll ? NOBODY : undefined), without: undefined });
  }

  return {
    isLoading: friends.isLoading || conversation.isLoading,
    conversationId: conversation.data?.id,
    conversationName: conversation.data?.name,
    conversationError: conversation.data ? null : conversation.error,
    candidates,
    chosen: candidates.filter(({ id }) => (withIds ? named.has(id) : startsWithAll && !named.has(id))),
    choose,
  };
}

export type Company = ReturnType<typeof useCompany>;
