import { useTranslation } from 'react-i18next';
import type { Conversation } from '#contract/chat/conversations.ts';
import type { Message } from '#contract/chat/messages.ts';
import { directionOf } from '#core/text/direction.ts';
import { fold } from '#core/text/fold.ts';
import { useAccount } from '#web/features/accounts/account.tsx';
import { pathOf } from '#web/features/groups/queries.ts';
import { Excerpt } from '../search/excerpt.tsx';
import { HitList } from '../search/hit-list.tsx';
import { useHits } from '../search/use-hits.ts';
import { useWording } from '../wording.ts';
import { ChatRow, ConversationRow } from './conversation-row.tsx';

function Hit({ message, conversation, q }: { message: Message; conversation?: Conversation; q: string }) {
  const { t } = useTranslation();
  const { user } = useAccount();
  const { isFolded, nameOf } = useWording();
  if (!conversation || isFolded(message, conversation)) return null;
  const isNamed = conversation.kind !== 'direct' || message.sender?.id === user.id;
  return (
    <ChatRow conversation={conversation} href={`${pathOf(conversation)}?at=${message.seq}`} at={message.createdAt}>
      <span dir={directionOf(message.content)} className="wrap-anywhere line-clamp-2 grow text-start">
        {isNamed && t('chat.said', { name: nameOf(message.sender), text: '' })}
        <Excerpt message={message} conversation={conversation} q={q} />
      </span>
    </ChatRow>
  );
}

export function SearchResults({ words, all }: { words: string; all: Conversation[] }) {
  const { t } = useTranslation();
  const { titleOf } = useWording();
  const hits = useHits(words);
  const named = all.filter((conversation) => fold(titleOf(conversation)).includes(fold(words)));
  const conversationOf = ({ conversationId }: Message) => all.find(({ id }) => id === conversationId);
  return (
    <>
      <ul aria-label={t('chat.list')}>
        {named.map((conversation) => (
          <ConversationRow key={conversation.id} conversation={conversation} />
        ))}
      </ul>
      <HitList hits={hits} hasOtherResults={named.length > 0}>
        {(message) => <Hit key={message.id} message={message} q={hits.q} conversation={conversationOf(message)} />}
      </HitList>
    </>
  );
}
