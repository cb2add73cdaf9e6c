import { useQuery } from '@tanstack/react-query';
import { MessagesSquare, Search, SquarePen } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Conversation } from '#contract/chat/conversations.ts';
import { MAX_SEARCH_LENGTH } from '#contract/limits.ts';
import { conversationsQuery } from '#web/features/groups/queries.ts';
import { useStore } from '#web/lib/store.ts';
import { Button } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { IconButton } from '#web/ui/icon-button.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { useOutbox } from '../outbox/use-outbox.ts';
import { ConversationRow } from './conversation-row.tsx';
import { NewChatDialog } from './new-chat-dialog.tsx';
import { SearchResults } from './search-results.tsx';

function Conversations({ all, onNew }: { all: Conversation[]; onNew: () => void }) {
  const { t } = useTranslation();
  const waitingIn = useStore(useOutbox().waiting).map(({ conversationId }) => conversationId);
  const shown = all.filter(({ id, kind, lastMessage }) => kind !== 'direct' || lastMessage || waitingIn.includes(id));
  if (shown.length === 0) {
    return (
      <EmptyState icon={MessagesSquare} title={t('chat.none')} hint={t('chat.none_hint')}>
        <Button variant="primary" onClick={onNew}>
          {t('chat.new')}
        </Button>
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
      <div className="flex items-center justify-between py-3 pr-2 pl-4">
        <h1 className="text-2xl">{t('nav.messages')}</h1>
        <IconButton icon={SquarePen} label={t('chat.new')} onClick={() => setStarting(true)} />
      </div>
      <div className="relative mx-3">
        <Search className="pointer-events-none absolute top-3.5 left-3.5 size-4 text-subtle" />
        <input
          type="search"
          aria-label={t('chat.search')}
          placeholder={t('chat.search')}
          maxLength={MAX_SEARCH_LENGTH}
          value={search}
          onChange={(event) => setSearch(event.target.value)}
          className="h-11 w-full text-ellipsis rounded-full bg-inset pr-4 pl-10 placeholder:text-subtle"
        />
      </div>
      <div className="mt-1 overflow-y-auto p-2">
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
