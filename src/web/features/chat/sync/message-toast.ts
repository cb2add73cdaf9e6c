import { t } from 'i18next';
import { MessageCircle } from 'lucide-react';
import { createElement } from 'react';
import type { Message } from '#contract/chat/messages.ts';
import { directedBy } from '#core/text/direction.ts';
import { truncate } from '#core/text/graphemes.ts';
import { withoutMarks } from '#core/text/marks.ts';
import { blocksQuery } from '#web/features/friends/queries.ts';
import { GroupPicture } from '#web/features/groups/group-picture.tsx';
import { conversationQuery, conversationsQuery, pathOf } from '#web/features/groups/queries.ts';
import { isWanted } from '#web/features/notifications/is-wanted.ts';
import { cache } from '#web/lib/api/cache.ts';
import { toast } from '#web/lib/toast.ts';
import { isNotice } from '../notice.ts';
import { summarizePhotos } from '../photos/summary.ts';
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

function describe(message: Message): string {
  const { content, mentions, eventId, question } = message;
  const shorten = (text: string) => directedBy(truncate(text, PREVIEW_LENGTH));
  if (eventId) return t('chat.plan', { title: shorten(content) });
  if (question) return t('chat.question', { text: shorten(question.text) });
  return shorten(withoutMarks(content, mentions)) || summarizePhotos(message);
}

export async function toastMessage(message: Message, myId: string): Promise<void> {
  const { conversationId, sender, mentions } = message;
  if (isNotice(message) || !sender || isViewing(conversationId)) return;
  const [conversation, wanted, blocked] = await Promise.all([
    find(conversationId),
    isWanted('messages'),
    isBlocked(sender.id),
  ]);
  if (!conversation || !wanted || blocked) return;
  const isForMe = mentions?.some(({ userId }) => userId === myId);
  if (conversation.isMuted && (!isForMe || conversation.mutesMentions)) return;
  const name = sender.firstName;
  toast({
    title: [isForMe ? t('chat.mentions_you', { name }) : name, conversation.name].filter(Boolean).join(' · '),
    description: describe(message),
    icon: MessageCircle,
    picture: conversation.look && createElement(GroupPicture, { look: conversation.look }),
    href: pathOf(conversation) + (isForMe ? `?at=${message.seq}` : ''),
  });
}
