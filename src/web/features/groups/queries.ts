import type { Conversation } from '#contract/chat/conversations.ts';
import { read } from '#web/lib/api/client.ts';
import { EVEN_WHEN_HIDDEN } from '#web/lib/api/scheduler.ts';

export const conversationsQuery = { ...read('/api/conversations'), ...EVEN_WHEN_HIDDEN };
export const groupsQuery = {
  ...conversationsQuery,
  select: (all: Conversation[]) => all.filter(({ kind }) => kind === 'group'),
};

export const conversationQuery = (id: string) => read('/api/conversations/:id', { params: { id } });

export const pathOfGroup = (id: string) => `/messages/group/${id}`;

export function pathOf({ id, kind, friend }: Conversation): string {
  if (kind === 'group') return pathOfGroup(id);
  return friend ? `/messages/${friend.id}` : `/messages/chat/${id}`;
}
