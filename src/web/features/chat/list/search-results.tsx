import { useQuery } from '@tanstack/react-query';
import { SearchX } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Conversation } from '#contract/chat/conversations.ts';
import type { Message } from '#contract/chat/messages.ts';
import { MIN_SEARCH_LENGTH } from '#contract/limits.ts';
import { fold } from '#core/text/fold.ts';
import { pathOf } from '#web/features/groups/queries.ts';
import { read } from '#web/lib/api/client.ts';
import { useDebounced } from '#web/lib/use-debounced.ts';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { useWording } from '../wording.ts';
import { ConversationRow, Row } from './conversation-row.tsx';

const SEARCH_DELAY = 300;
const WORDS_BEFORE_MATCH = 3;

/** Starts near the first word that matches, which may lie deep in a long message. */
function excerpt(content: string, q: string): string {
  const [wanted = ''] = fold(q).split(' ');
  const words = content.split(/\s+/);
  const start = words.findIndex((word) => fold(word).includes(wanted)) - WORDS_BEFORE_MATCH;
  return start > 0 ? `…${words.slice(start).join(' ')}` : content;
}

function Hit({ message, conversation, q }: { message: Message; conversation?: Conversation; q: string }) {
  const { previewOf } = useWording();
  if (!conversation) return null;
  return (
    <Row conversation={conversation} href={`${pathOf(conversation)}?at=${message.seq}`} at={message.createdAt}>
      <span className="line-clamp-2">
        {previewOf({ ...message, content: excerpt(message.content, q) }, conversation)}
      </span>
    </Row>
  );
}

export function SearchResults({ words, all }: { words: string; all: Conversation[] }) {
  const { t } = useTranslation();
  const { titleOf } = useWording();
  const q = useDebounced(words, SEARCH_DELAY);
  const canSearch = q.length >= MIN_SEARCH_LENGTH;
  const found = useQuery({ ...read('/api/messages/search', { query: { q } }), enabled: canSearch });
  const named = all.filter((conversation) => fold(titleOf(conversation)).includes(fold(words)));
  const nothing = named.length === 0 && (
    <EmptyState icon={SearchX} title={t('chat.no_match', { q })} hint={t('chat.no_match_hint')} />
  );
  const hits = (messages: Message[]) => (
    <>
      <h2 className="px-2.5 py-2 text-sm text-subtle">{t('chat.found')}</h2>
      <ul aria-label={t('chat.found')}>
        {messages.map((message) => (
          <Hit
            key={message.id}
            {...{ message, q }}
            conversation={all.find(({ id }) => id === message.conversationId)}
          />
        ))}
      </ul>
    </>
  );
  return (
    <>
      <ul aria-label={t('chat.list')}>
        {named.map((conversation) => (
          <ConversationRow key={conversation.id} conversation={conversation} />
        ))}
      </ul>
      {canSearch && <Loaded query={found}>{(messages) => (messages.length > 0 ? hits(messages) : nothing)}</Loaded>}
    </>
  );
}
