import { useQuery } from '@tanstack/react-query';
import type { Invited } from '#web/features/finder/conflicts.tsx';
import { friendsQuery } from '#web/features/friends/queries.ts';
import { conversationQuery } from '#web/features/groups/queries.ts';
import type { DetailsDraft } from './use-details-draft.ts';

/** Whom a new plan would invite: those who are chosen, or else every member of its conversation. */
export function useInvited({ conversationId, newPlan: { inviteeIds } }: DetailsDraft): Invited[] {
  const friends = useQuery(friendsQuery).data ?? [];
  const conversation = useQuery({ ...conversationQuery(conversationId ?? ''), enabled: conversationId !== undefined });
  const members = conversation.data?.members ?? [];
  const known = new Map([...members, ...friends].map((person) => [person.id, person]));
  const people = inviteeIds?.flatMap((id) => known.get(id) ?? []) ?? members;
  return people.map((person) => ({ person }));
}
