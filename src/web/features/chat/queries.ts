import { useQuery } from '@tanstack/react-query';
import type { Conversation } from '#contract/chat/conversations.ts';
import { read } from '#web/lib/api/client.ts';

export const conversationsQuery = read('/api/conversations');
export const conversationQuery = (id: string) => read('/api/conversations/:id', { params: { id } });

export const CONVERSATION_READS = ['/api/conversations', '/api/groups'] as const;

export const asksForAttention = ({ unreadCount, isMuted }: Conversation) => unreadCount > 0 && !isMuted;

export function useUnreadConversations(): Conversation[] {
  return useQuery(conversationsQuery).data?.filter(asksForAttention) ?? [];
}

export function pathOf({ id, kind, friend }: Conversation): string {
  if (kind === 'group') return `/messages/group/${id}`;
  return friend ? `/messages/${friend.id}` : `/messages/chat/${id}`;
}
