import { BellOff, PartyPopper, Sparkles } from 'lucide-react';
import { useContext, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { Conversation } from '#contract/chat/conversations.ts';
import { ConversationAvatar } from '#web/features/groups/conversation-avatar.tsx';
import { useIsOnline } from '#web/features/presence/presence.tsx';
import { lazyOverlay } from '#web/lib/lazy-overlay.tsx';
import { connection } from '#web/lib/socket/state.ts';
import { useStore } from '#web/lib/store.ts';
import { BackLink, IconLink } from '#web/ui/icon-button.tsx';
import { DocumentTitle } from '#web/ui/page.tsx';
import { ChatParts } from '../parts-context.ts';
import { ShortcutBar } from '../pins/shortcut-bar.tsx';
import { useTypingText, useWording } from '../wording.ts';
import { useThread } from './thread-context.ts';
import { ThreadMenu } from './thread-menu.tsx';

const ChatSearch = lazyOverlay(() => import('../search/chat-search.tsx'));

function useStatusLine(conversation: Conversation): string | undefined {
  const { t } = useTranslation();
  const typing = useTypingText(conversation);
  const isOnline = useIsOnline(conversation.friend?.id);
  if (useStore(connection).status === 'reconnecting') return t('live.connecting');
  if (conversation.kind !== 'direct') return typing ?? t('groups.size', { count: conversation.memberCount });
  return typing ?? (isOnline ? t('live.online') : undefined);
}

/** Spreads a control over the picture and the name, so that a tap on either works it. */
const COVERS_TITLE = 'absolute inset-0 rounded-md';

function Title({ onDetails }: { onDetails: () => void }) {
  const { t } = useTranslation();
  const { conversation } = useThread();
  const { kind, friend, canWrite, isMuted } = conversation;
  const title = useWording().titleOf(conversation);
  return (
    <div className="relative flex min-w-0 grow items-center gap-2.5">
      <DocumentTitle>{title}</DocumentTitle>
      <ConversationAvatar conversation={conversation} />
      <div className="min-w-0">
        <div className="flex items-center gap-1.5">
          <h2 className="truncate text-nowrap leading-6">
            <bdi>{title}</bdi>
          </h2>
          {isMuted && <BellOff role="img" aria-label={t('chat.muted')} className="size-4 shrink-0 text-subtle" />}
        </div>
        <p className="truncate text-subtle text-xs">{useStatusLine(conversation)}</p>
      </div>
      {kind === 'group' && (
        <button type="button" aria-label={t('groups.details')} onClick={onDetails} className={COVERS_TITLE} />
      )}
      {friend && canWrite && <Link href={`/friend/${friend.id}`} aria-label={title} className={COVERS_TITLE} />}
    </div>
  );
}

export function ThreadHeader() {
  const { t } = useTranslation();
  const { conversation } = useThread();
  const { GroupDialog } = useContext(ChatParts);
  const { id, eventId, members, canWrite } = conversation;
  const [isShowingDetails, showDetails] = useState(false);
  const [isSearching, setSearching] = useState(false);
  const menu = useRef<HTMLButtonElement>(null);
  const endSearch = () => {
    setSearching(false);
    // A sheet holds on to the focus until it has gone.
    setTimeout(() => menu.current?.focus());
  };
  const finderPath = !eventId && canWrite && members.length > 1 ? `/available?conversation=${id}` : undefined;
  return (
    <>
      <div className="flex items-center border-border border-b px-1 py-2 lg:pr-2 lg:pl-4">
        <div className="lg:hidden">
          <BackLink label={t('chat.back')} href="/messages" />
        </div>
        <Title onDetails={() => showDetails(true)} />
        {eventId && <IconLink icon={PartyPopper} label={t('chat.open_plan')} href={`/events/${eventId}`} />}
        {finderPath && (
          // The narrowest phones need this room for the title. The menu has the same link.
          <div className="max-[22rem]:hidden">
            <IconLink icon={Sparkles} label={t('planner.title')} href={finderPath} />
          </div>
        )}
        <ThreadMenu
          ref={menu}
          finderPath={finderPath}
          onSearch={() => setSearching(true)}
          onDetails={() => showDetails(true)}
        />
        {isShowingDetails && GroupDialog && <GroupDialog group={conversation} onClose={() => showDetails(false)} />}
      </div>
      {isSearching && <ChatSearch onClose={endSearch} />}
      <ShortcutBar />
    </>
  );
}
