import { useQuery } from '@tanstack/react-query';
import { MessagesSquare, SquarePen } from 'lucide-react';
import { useState, useSyncExternalStore } from 'react';
import { useTranslation } from 'react-i18next';
import type { Conversation } from '#contract/chat/conversations.ts';
import { conversationsQuery } from '#web/features/groups/queries.ts';
import { lazyOverlay } from '#web/lib/lazy-overlay.tsx';
import { useStore } from '#web/lib/store.ts';
import { Button } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { IconButton } from '#web/ui/icon-button.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { BESIDE_ICONS } from '#web/ui/page.tsx';
import { SearchPill } from '#web/ui/search-pill.tsx';
import { useOutbox } from '../outbox/use-outbox.ts';
import { ConversationRow } from './conversation-row.tsx';
import { SearchResults } from './search-results.tsx';

const NewChatDialog = lazyOverlay(() => import('./new-chat-dialog.tsx'));

/** The ids of the conversations in which I have a draft, or a message that waits. */
function useUnsentIn(all: Conversation[]): Set<string> {
  const { drafts, waiting } = useOutbox();
  // The ids are joined, so that the list is not drawn again for each letter that is typed.
  const listDrafts = () => all.flatMap(({ id }) => (drafts.get(id).text.trim() ? id : [])).join();
  const withText = useSyncExternalStore(drafts.subscribe, listDrafts, listDrafts).split(',');
  const others = [...useStore(drafts.photos), ...useStore(waiting).filter(({ isCancelled }) => !isCancelled)];
  return new Set([...withText, ...others.map(({ conversationId }) => conversationId)]);
}

function Conversations({ all, onNew }: { all: Conversation[]; onNew: () => void }) {
  const { t } = useTranslation();
  const writtenIn = useUnsentIn(all);
  const shown = all.filter(({ id, kind, lastMessage }) => kind !== 'direct' || lastMessage || writtenIn.has(id));
  if (shown.length === 0) {
    return (
      <EmptyState icon={MessagesSquare} title={t('chat.none')} hint={t('chat.none_hint')}>
        <Button onClick={onNew}>{t('chat.new')}</Button>
      </EmptyState>
    );
  }
  return (
    <ul aria-label={t('chat.list')}>
      {shown.map((conversation) => (
        <ConversationRow key={conversation.id} conversation={conversation} />
      ))}
    </ul>
  );
}

export function ListPane() {
  const { t } = useTranslation();
  const [search, setSearch] = useState('');
  const [isStarting, setStarting] = useState(false);
  const words = search.trim();
  return (
    <>
      <h1 className={`${BESIDE_ICONS} content-center text-2xl/7 lg:px-2.5 lg:text-4xl`}>{t('nav.messages')}</h1>
      <div className="mt-4 flex gap-1 max-lg:-mr-1.5 lg:pl-2.5">
        <SearchPill label={t('chat.search')} value={search} onChange={setSearch} />
        <IconButton icon={SquarePen} label={t('chat.new')} onClick={() => setStarting(true)} />
      </div>
      <div className="mt-2 max-lg:-mx-2.5 lg:overflow-y-auto">
        <Loaded query={useQuery(conversationsQuery)}>
          {(all) =>
            words ? (
              <SearchResults words={words} all={all} />
            ) : (
              <Conversations all={all} onNew={() => setStarting(true)} />
            )
          }
        </Loaded>
      </div>
      {isStarting && <NewChatDialog onClose={() => setStarting(false)} />}
    </>
  );
}
