import { useQuery } from '@tanstack/react-query';
import type { Conversation } from '#contract/chat/conversations.ts';
import { conversationsQuery } from '#web/features/groups/queries.ts';

export const asksForAttention = ({ unreadCount, isMuted }: Conversation) => unreadCount > 0 && !isMuted;

export function useUnreadConversations(): Conversation[] {
  return useQuery(conversationsQuery).data?.filter(asksForAttention) ?? [];
}
