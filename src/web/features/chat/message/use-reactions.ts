import { useQuery } from '@tanstack/react-query';
import type { Person } from '#contract/accounts/accounts.ts';
import type { Message } from '#contract/chat/messages.ts';
import { blocksQuery } from '#web/features/friends/queries.ts';
import { useThread } from '../thread/thread-context.ts';

export interface Reactor {
  id: string;
  /** It is missing for someone who has left, and whom no loaded message names. */
  person: Person | undefined;
}

/** Someone who has left is no longer a member, but the notice of their leaving and their own messages name them. */
function findNamed(id: string, messages: Iterable<Message>): Person | undefined {
  for (const { sender, notice } of messages) {
    const named = [sender, ...(notice?.people ?? [])].find((person) => person?.id === id);
    if (named) return named;
  }
  return undefined;
}

/** A message's reactions, the most frequent first, without those of the people whom I have blocked. */
export function useReactions({ reactions }: Message): { emoji: string; reactors: Reactor[] }[] {
  const { conversation, live } = useThread();
  const blocked = new Set(useQuery(blocksQuery).data?.map(({ id }) => id));
  const members = new Map(conversation.members.map((member) => [member.id, member]));
  const reactorOf = (id: string) => ({ id, person: members.get(id) ?? findNamed(id, live.store.get().bySeq.values()) });
  return reactions
    .map(({ emoji, userIds }) => ({ emoji, reactors: userIds.filter((id) => !blocked.has(id)).map(reactorOf) }))
    .filter(({ reactors }) => reactors.length > 0)
    .sort((a, b) => b.reactors.length - a.reactors.length);
}
