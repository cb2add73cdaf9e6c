import { AtSign, ChevronsDown, ChevronsUp, type LucideIcon } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Count } from '#web/ui/count.tsx';
import { IconButton } from '#web/ui/icon-button.tsx';
import { useUnseenMentions } from '../mentions/use-unseen-mentions.ts';
import { useThread } from './thread-context.ts';
import type { View } from './use-view.ts';

interface FloatingButtonProps {
  icon: LucideIcon;
  label: string;
  count: number;
  countLabel: string;
  onClick: () => void;
}

function FloatingButton({ count, countLabel, ...button }: FloatingButtonProps) {
  return (
    <div className="relative rounded-full bg-card shadow-float">
      <IconButton {...button} />
      <Count count={count} label={countLabel} className="absolute -top-2 right-0" />
    </div>
  );
}

interface FloatingButtonsProps {
  view: View;
  hasUnreadAbove: boolean;
  onLatest: () => void;
}

/** The jumps that are on offer from where the reader is. */
export function FloatingButtons({ view, hasUnreadAbove, onLatest }: FloatingButtonsProps) {
  const { t } = useTranslation();
  const { conversation, jumpTo, jumpToUnread } = useThread();
  const mentions = useUnseenMentions(view);
  const count = conversation.unreadCount;
  const countLabel = t('chat.unread', { count });
  return (
    <div className="absolute right-3 bottom-3 grid gap-3">
      {mentions.length > 0 && (
        <FloatingButton
          icon={AtSign}
          label={t('mentions.next')}
          count={mentions.length}
          countLabel={t('chat.mentioned', { count: mentions.length })}
          onClick={() => jumpTo(mentions[0])}
        />
      )}
      {hasUnreadAbove && (
        <FloatingButton
          icon={ChevronsUp}
          label={t('thread.first_unread')}
          {...{ count, countLabel }}
          onClick={jumpToUnread}
        />
      )}
      {!view.isAtEnd && (
        <FloatingButton
          icon={ChevronsDown}
          label={t('chat.latest')}
          count={hasUnreadAbove ? 0 : count}
          countLabel={countLabel}
          onClick={onLatest}
        />
      )}
    </div>
  );
}
