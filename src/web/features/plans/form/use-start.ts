import { useQuery } from '@tanstack/react-query';
import type { Person } from '#contract/accounts/accounts.ts';
import type { Plan } from '#contract/plans/shapes.ts';
import { useAccount } from '#web/features/accounts/account.tsx';
import { blocksQuery, friendsQuery } from '#web/features/friends/queries.ts';
import { conversationQuery } from '#web/features/groups/queries.ts';
import { useSearchParam } from '#web/lib/use-search-param.ts';
import { planQuery } from '../queries.ts';

/** What the form of a new plan or poll starts from. */
export interface Start {
  /** The plan that is done again. */
  earlier?: Plan;
  conversationId?: string;
  /** Those whom I may invite: the conversation's members, then my other friends. */
  candidates: Person[];
  /** The candidates who start ticked. */
  inviteeIds: string[];
}

/**
 * Reads `?again`, the id of a plan to do again, whose people then start ticked. Without it, those of `asked` do, and a
 * conversation that comes with no `inviteeIds` stands for all its members.
 */
export function useStart(asked: Partial<Pick<Start, 'conversationId' | 'inviteeIds'>>) {
  const { user } = useAccount();
  const [againId = ''] = useSearchParam('again');
  const again = useQuery({ ...planQuery(againId, { people: 'all' }), enabled: againId !== '' });
  const earlier = again.data;
  const wantedId = asked.conversationId;
  const conversation = useQuery({ ...conversationQuery(wantedId ?? ''), enabled: wantedId !== undefined });
  const friends = useQuery(friendsQuery);
  const chat = conversation.data?.canWrite ? conversation.data : undefined;
  const blocks = useQuery({ ...blocksQuery, enabled: wantedId !== undefined });
  const leftOut = [user, ...(blocks.data ?? [])].map(({ id }) => id);
  const members = chat?.members.filter(({ id }) => !leftOut.includes(id)) ?? [];
  const candidates = [...new Map([...members, ...(friends.data ?? [])].map((one) => [one.id, one])).values()];
  const wantedIds = new Set(
    earlier?.people.map(({ person }) => person?.id) ?? asked.inviteeIds ?? members.map(({ id }) => id),
  );
  const start: Start = {
    earlier,
    // The chat of an earlier plan may have closed since.
    conversationId: earlier ? chat?.id : wantedId,
    candidates,
    inviteeIds: candidates.map(({ id }) => id).filter((id) => wantedIds.has(id)),
  };
  // A form that comes with people waits for all of them, so that it can't be sent with some missing.
  const hasPeople = wantedIds.size > 0 || wantedId !== undefined;
  const isLoading = again.isLoading || (hasPeople && [friends, conversation, blocks].some((one) => one.isLoading));
  return { start, isLoading, error: again.isLoadingError ? again.error : undefined };
}
