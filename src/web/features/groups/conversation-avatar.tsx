import type { Conversation } from '#contract/chat/conversations.ts';
import { PresenceAvatar } from '#web/features/presence/presence.tsx';
import { Avatar } from '#web/ui/avatar.tsx';

export function ConversationAvatar({ conversation: { id, name, friend } }: { conversation: Conversation }) {
  if (!friend) return <Avatar words={(name ?? '?').split(/\s+/, 2)} seed={id} imageUrl={null} />;
  return <PresenceAvatar person={friend} />;
}
