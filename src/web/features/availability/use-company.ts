import { useQuery } from '@tanstack/react-query';
import type { Person } from '../../../contract/accounts.ts';
import { useSearchParam } from '../../lib/use-search-param.ts';
import { useAccount } from '../accounts/account.tsx';
import { fullName } from '../accounts/person.tsx';
import { conversationQuery } from '../chat/queries.ts';
import { friendsQuery } from '../friends/queries.ts';

/** An empty `with` would stand for those who are chosen at first. */
const NOBODY = 'nobody';

const byName = (a: Person, b: Person) => fullName(a).localeCompare(fullName(b));

/** Whom a plan is for, kept in the address: some of my friends, or of the members of `?conversation`. */
export function useCompany({ choosesOnlyFriend = false } = {}) {
  const { user } = useAccount();
  const [wantedId = ''] = useSearchParam('conversation');
  const [ids, setIds] = useSearchParam('with');
  const friends = useQuery(friendsQuery);
  const conversation = useQuery({ ...conversationQuery(wantedId), enabled: wantedId !== '' });

  const members = conversation.data?.members.filter(({ id }) => id !== user.id).sort(byName);
  const candidates: Person[] = members ?? friends.data ?? [];
  const startsWithAll = members !== undefined || (choosesOnlyFriend && candidates.length === 1);
  const named = new Set(ids?.split(','));
  return {
    isLoading: friends.isLoading || conversation.isLoading,
    conversationId: conversation.data?.id,
    conversationName: conversation.data?.name,
    conversationError: conversation.data ? null : conversation.error,
    candidates,
    chosen: candidates.filter(({ id }) => (ids ? named.has(id) : startsWithAll)),
    choose: (chosenIds: string[]) => setIds(chosenIds.join(',') || (startsWithAll ? NOBODY : undefined)),
  };
}

export type Company = ReturnType<typeof useCompany>;
