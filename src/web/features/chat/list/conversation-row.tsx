import clsx from 'clsx';
import { AtSign, BellOff, CircleAlert, Clock3 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'wouter';
import type { Conversation } from '#contract/chat/conversations.ts';
import { directedBy } from '#core/text/direction.ts';
import { withoutMarks } from '#core/text/marks.ts';
import { ConversationAvatar } from '#web/features/groups/conversation-avatar.tsx';
import { pathOf } from '#web/features/groups/queries.ts';
import { Count } from '#web/ui/count.tsx';
import { useDraft, useWaiting } from '../outbox/use-outbox.ts';
import { countPhotos } from '../photos/summary.ts';
import { asksForAttention } from '../unread.ts';
import { useDayNames, useTypingText, useWording } from '../wording.ts';

interface ChatRowProps {
  conversation: Conversation;
  href: string;
  at: string;
  children: ReactNode;
}

export function ChatRow({ conversation, href, at, children }: ChatRowProps) {
  const [path] = useLocation();
  return (
    <li>
      <Link
        href={href}
        aria-current={path === href && 'page'}
        className="flex items-center gap-3 rounded-md p-2.5 -outline-offset-2 hover:bg-inset aria-[current=page]:bg-accent"
      >
        <ConversationAvatar conversation={conversation} />
        <span className="min-w-0 grow">
          <span className="flex items-baseline justify-between gap-2">
            <bdi className="truncate font-semibold">{useWording().titleOf(conversation)}</bdi>
            <span className="shrink-0 text-subtle text-xs">{useDayNames().timeOrDayOf(at)}</span>
          </span>
          <span className="flex items-center gap-1.5 text-sm text-subtle">{children}</span>
        </span>
      </Link>
    </li>
  );
}

/** A clock says that messages will go by themselves, which a refused one will not. */
function WaitingSign({ conversationId }: { conversationId: string }) {
  const { t } = useTranslation();
  const isRefused = useWaiting(conversationId).some(({ problem }) => problem);
  if (isRefused)
    return <CircleAlert role="img" aria-label={t('chat.not_sent')} className="size-4 shrink-0 text-danger" />;
  return <Clock3 role="img" aria-label={t('outbox.unsent')} className="size-4 shrink-0" />;
}

export function ConversationRow({ conversation }: { conversation: Conversation }) {
  const { t } = useTranslation();
  const { id, lastMessage, unreadCount: count, unreadMentions, isMuted, activeAt } = conversation;
  const { previewOf } = useWording();
  const typing = useTypingText(conversation);
  const { text, photos } = useDraft(id);
  const waiting = useWaiting(id).at(-1);
  const draft = withoutMarks(text).trim() || (photos.length > 0 && countPhotos(photos.length));
  const latest = waiting
    ? directedBy(
        waiting.content,
        t('chat.said', {
          name: t('chat.you'),
          text: withoutMarks(waiting.content) || countPhotos(waiting.photos.length),
        }),
      )
    : lastMessage && previewOf(lastMessage, conversation);
  const preview = draft ? directedBy(draft, t('chat.draft', { text: draft })) : latest;
  return (
    <ChatRow conversation={conversation} href={pathOf(conversation)} at={activeAt}>
      <span
        dir="auto"
        className={clsx('grow truncate', typing ? 'italic' : count > 0 && 'font-medium text-foreground')}
      >
        {typing ?? preview}
      </span>
      {waiting && <WaitingSign conversationId={id} />}
      {isMuted && <BellOff role="img" aria-label={t('chat.muted')} className="size-4 shrink-0" />}
      {unreadMentions && (
        <AtSign
          role="img"
          aria-label={t('chat.mentioned', { count: unreadMentions.length })}
          className="size-4 shrink-0 text-danger"
        />
      )}
      <Count count={count} label={t('chat.unread', { count })} isQuiet={!asksForAttention(conversation)} />
    </ChatRow>
  );
}
