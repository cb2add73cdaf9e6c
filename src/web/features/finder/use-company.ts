import { useQuery } from '@tanstack/react-query';
import { useSearchParams } from 'wouter';
import type { Person } from '#contract/accounts/accounts.ts';
import type { Friend } from '#contract/friends/friends.ts';
import { useAccount } from '#web/features/accounts/account.tsx';
import { CROWD_SIZE } from '#web/features/accounts/crowd.tsx';
import { fullName } from '#web/features/accounts/person.tsx';
import { isClose } from '#web/features/friends/close-friends.ts';
import { friendsQuery } from '#web/features/friends/queries.ts';
import { conversationQuery } from '#web/features/groups/queries.ts';
import { setSearchParams } from '#web/lib/use-search-param.ts';

/** Some people, as the address names them. */
export type Circle = Partial<Record<'conversation' | 'with' | 'without', string>>;

/** An empty `with` means the default choice of people, so choosing nobody needs a value of its own. */
const NOBODY = 'nobody';
/** Values of `with` that stand for many friends, whose ids might not fit in an address. */
export const ALL_FRIENDS = 'friends';
export const CLOSE_FRIENDS = 'close';

export function circleIn(params: URLSearchParams): Circle | undefined {
  const [conversation, named, without] = ['conversation', 'with', 'without'].map((key) => params.get(key) || undefined);
  return conversation || named ? { conversation, with: named, without } : undefined;
}

export function showCircle(circle: Circle): void {
  setSearchParams({ conversation: circle.conversation, with: circle.with, without: circle.without });
}

const byName = (a: Person, b: Person) => fullName(a).localeCompare(fullName(b));

function chosenBy(circle: Circle, friends: Friend[], members: Person[] | undefined): Person[] {
  const candidates = members ?? friends;
  if (circle.with === CLOSE_FRIENDS && !members) return friends.filter(isClose);
  const startsWithAll = circle.with === ALL_FRIENDS || (members !== undefined && !circle.with);
  const named = new Set((startsWithAll ? circle.without : circle.with)?.split(','));
  return candidates.filter(({ id }) => named.has(id) !== startsWithAll);
}

/**
 * The people that a plan is for, kept in the URL: some of my friends, or some members of `?conversation`. If the URL
 * names nobody, they are the `usual` ones.
 */
export function useCompany(usual?: Circle) {
  const { user } = useAccount();
  const circle = circleIn(useSearchParams()[0]) ?? usual ?? {};
  const friends = useQuery(friendsQuery);
  const conversation = useQuery({ ...conversationQuery(circle.conversation ?? ''), enabled: !!circle.conversation });

  const isLoading = friends.isLoading || conversation.isLoading;
  const members = conversation.data?.members.filter(({ id }) => id !== user.id).sort(byName);
  const candidates: Person[] = members ?? friends.data ?? [];

  // Stores the chosen or the left-out ids, whichever are fewer, as a crowd's would not fit in a URL.
  function choose(chosenIds: string[]): void {
    const leftOut = candidates.map(({ id }) => id).filter((id) => !chosenIds.includes(id));
    const { conversation } = circle;
    if (leftOut.length < chosenIds.length && (members || chosenIds.length > CROWD_SIZE))
      showCircle({ conversation, with: members ? undefined : ALL_FRIENDS, without: leftOut.join(',') });
    else showCircle({ conversation, with: chosenIds.join(',') || (members || usual ? NOBODY : undefined) });
  }

  return {
    isLoading,
    circle,
    conversation: conversation.data,
    conversationId: conversation.data?.id,
    conversationError: conversation.data ? null : conversation.error,
    friends: friends.data ?? [],
    candidates,
    chosen: isLoading ? [] : chosenBy(circle, friends.data ?? [], members),
    choose,
    /** Leaves the conversation for the list of my friends, in which these start chosen. */
    chooseFriends: (ids: string[]) => showCircle({ with: ids.join(',') || NOBODY }),
  };
}

export type Company = ReturnType<typeof useCompany>;
