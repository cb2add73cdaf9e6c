import { useQuery } from '@tanstack/react-query';
import type { Person } from '#contract/accounts/accounts.ts';
import type { Plan } from '#contract/plans/shapes.ts';
import { useAccount } from '#web/features/accounts/account.tsx';
import { friendsQuery } from '#web/features/friends/queries.ts';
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
  members: Person[];
  inviteeIds: string[];
}

/** Reads `?again`, the id of a plan to do again. Without it, the form starts from `asked`. */
export function useStart(asked: Pick<Start, 'conversationId' | 'inviteeIds'>) {
  const { user } = useAccount();
  const [againId = ''] = useSearchParam('again');
  const again = useQuery({ ...planQuery(againId, { people: 'all' }), enabled: againId !== '' });
  const earlier = again.data;
  const wantedId = asked.conversationId ?? earlier?.conversationId ?? undefined;
  const conversation = useQuery({ ...conversationQuery(wantedId ?? ''), enabled: wantedId !== undefined });
  const friends = useQuery(friendsQuery);
  const chat = conversation.data?.canWrite ? conversation.data : undefined;
  const members = chat?.members.filter(({ id }) => id !== user.id) ?? [];
  const candidates = [...new Map([...members, ...(friends.data ?? [])].map((one) => [one.id, one])).values()];
  const formerIds = new Set(earlier?.people.map(({ person }) => person?.id));
  const start: Start = {
    earlier,
    conversationId: asked.conversationId ?? chat?.id,
    candidates,
    members,
    inviteeIds: earlier ? candidates.map(({ id }) => id).filter((id) => formerIds.has(id)) : asked.inviteeIds,
  };
  // A form that is filled in from a plan waits for all of it, so that it can't be sent with people missing.
  const isLoading = again.isLoading || (earlier !== undefined && (friends.isLoading || conversation.isLoading));
  return { start, isLoading, error: again.isLoadingError ? again.error : undefined };
}
