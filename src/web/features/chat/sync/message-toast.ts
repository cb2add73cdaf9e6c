import { t } from 'i18next';
import { MessageCircle } from 'lucide-react';
import type { Message } from '#contract/chat/messages.ts';
import { truncate } from '#core/text/graphemes.ts';
import { blocksQuery } from '#web/features/friends/queries.ts';
import { conversationQuery, conversationsQuery, pathOf } from '#web/features/groups/queries.ts';
import { isWanted } from '#web/features/notifications/is-wanted.ts';
import { cache } from '#web/lib/api/cache.ts';
import { toast } from '#web/lib/toast.ts';
import { isNotice } from '../notice.ts';
import { isViewing } from './viewing.ts';

const PREVIEW_LENGTH = 50;

async function find(id: string) {
  const listed = cache.getQueryData(conversationsQuery.queryKey)?.find((conversation) => conversation.id === id);
  return listed ?? cache.fetchQuery(conversationQuery(id)).catch(() => undefined);
}

async function isBlocked(userId: string): Promise<boolean> {
  const blocked = await cache.fetchQuery(blocksQuery).catch(() => undefined);
  // If the list of blocks can't be read, the sender is treated as blocked, and no toast is shown.
  return blocked?.some(({ id }) => id === userId) ?? true;
}

export async function toastMessage(message: Message): Promise<void> {
  const { conversationId, sender, content, eventId } = message;
  if (isNotice(message) || !sender || isViewing(conversationId)) return;
  const [conversation, wanted, blocked] = await Promise.all([
    find(conversationId),
    isWanted('messages'),
    isBlocked(sender.id),
  ]);
  if (!conversation || conversation.isMuted || !wanted || blocked) return;
  const preview = truncate(content, PREVIEW_LENGTH);
  toast({
    title: [sender.firstName, conversation.name].filter(Boolean).join(' · '),
    description: eventId ? t('chat.plan', { title: preview }) : preview || t('chat.photo'),
    icon: MessageCircle,
    href: pathOf(conversation),
  });
}
