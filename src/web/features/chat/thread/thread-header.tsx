import { Bell, BellOff, Info, PartyPopper, Sparkles } from 'lucide-react';
import { useContext, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { Conversation } from '#contract/chat/conversations.ts';
import { ConversationAvatar } from '#web/features/groups/conversation-avatar.tsx';
import { useMyChoices } from '#web/features/groups/use-my-choices.ts';
import { useIsOnline } from '#web/features/presence/presence.tsx';
import { connection } from '#web/lib/socket/state.ts';
import { useStore } from '#web/lib/store.ts';
import { BackLink, IconButton, IconLink } from '#web/ui/icon-button.tsx';
import { DocumentTitle } from '#web/ui/page.tsx';
import { ChatParts } from '../parts-context.ts';
import { useTypingText, useWording } from '../wording.ts';
import { useThread } from './thread-context.ts';

function useStatusLine(conversation: Conversation): string | undefined {
  const { t } = useTranslation();
  const typing = useTypingText(conversation);
  const isOnline = useIsOnline(conversation.friend?.id);
  if (useStore(connection).status === 'reconnecting') return t('live.connecting');
  if (conversation.kind !== 'direct') return typing ?? t('groups.size', { count: conversation.memberCount });
  return typing ?? (isOnline ? t('live.online') : undefined);
}

export function ThreadHeader() {
  const { t } = useTranslation();
  const { conversation } = useThread();
  const { GroupDialog } = useContext(ChatParts);
  const { id, kind, eventId, friend, members, isMuted, canWrite } = conversation;
  const title = useWording().titleOf(conversation);
  const choose = useMyChoices(id);
  const [isShowingDetails, showDetails] = useState(false);
  const name = <bdi>{title}</bdi>;
  return (
    <div className="flex items-center border-border border-b p-2 lg:pl-4">
      <DocumentTitle>{title}</DocumentTitle>
      <div className="lg:hidden">
        <BackLink label={t('chat.back')} href="/messages" />
      </div>
      <ConversationAvatar conversation={conversation} />
      <div className="min-w-0 grow pl-3">
        <h2 className="truncate text-nowrap leading-6">
          {friend && canWrite ? (
            <Link href={`/friend/${friend.id}`} className="block truncate">
              {name}
            </Link>
          ) : (
            name
          )}
        </h2>
        <p className="truncate text-subtle text-xs">{useStatusLine(conversation)}</p>
      </div>
      {eventId && <IconLink icon={PartyPopper} label={t('chat.open_plan')} href={`/events/${eventId}`} />}
      {!eventId && canWrite && members.length > 1 && (
        <IconLink icon={Sparkles} label={t('planner.title')} href={`/available?conversation=${id}`} />
      )}
      {kind === 'group' ? (
        <IconButton icon={Info} label={t('groups.details')} onClick={() => showDetails(true)} />
      ) : (
        <IconButton
          icon={isMuted ? BellOff : Bell}
          label={t(isMuted ? 'chat.unmute' : 'chat.mute')}
          onClick={() => choose({ isMuted: !isMuted })}
        />
      )}
      {isShowingDetails && GroupDialog && <GroupDialog group={conversation} onClose={() => showDetails(false)} />}
    </div>
  );
}
