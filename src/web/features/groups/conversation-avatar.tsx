import type { Conversation } from '#contract/chat/conversations.ts';
import { PresenceAvatar } from '#web/features/presence/presence.tsx';
import { Avatar } from '#web/ui/avatar.tsx';
import { GroupPicture } from './group-picture.tsx';

export function ConversationAvatar({ conversation: { id, name, friend, look } }: { conversation: Conversation }) {
  if (look) return <GroupPicture look={look} />;
  if (!friend) return <Avatar words={(name ?? '?').split(/\s+/, 2)} seed={id} imageUrl={null} />;
  return <PresenceAvatar person={friend} />;
}
