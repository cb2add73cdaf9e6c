interface Subjects {
  conversations: { id: string; unreadCount: number; isMuted: boolean; unreadMentions?: number[] }[];
  notifications: { id: string; isRead: boolean }[];
}

/**
 * Closes the system's notifications about what has been read, on any device, and about chats that are gone. A push's tag
 * is the id of its conversation or of its notification, and its data is the path that it opens.
 */
export function closeSettled(shown: Notification[], { conversations, notifications }: Subjects): void {
  const isUnread = new Map([
    // A muted chat pushes only mentions, so its notification goes once none waits.
    ...conversations.map(
      (chat) => [chat.id, chat.isMuted ? Boolean(chat.unreadMentions) : chat.unreadCount > 0] as const,
    ),
    ...notifications.map(({ id, isRead }) => [id, !isRead] as const),
  ]);
  for (const one of shown) {
    const isAboutAChat = `${one.data}`.startsWith('/messages/');
    // Any other tag that we don't know may be that of a guest's plan, which has nothing to do with this account.
    if (!(isUnread.get(one.tag) ?? !isAboutAChat)) one.close();
  }
}
