import { useQuery } from '@tanstack/react-query';
import type { Conversation } from '#contract/chat/conversations.ts';
import { conversationsQuery } from '#web/features/groups/queries.ts';

/** A muted conversation asks only while a mention of me waits in it. */
export function asksForAttention({ unreadCount, unreadMentions, isMuted, mutesMentions }: Conversation): boolean {
  return isMuted ? unreadMentions !== undefined && !mutesMentions : unreadCount > 0;
}

export function useUnreadConversations(): Conversation[] {
  return useQuery(conversationsQuery).data?.filter(asksForAttention) ?? [];
}
