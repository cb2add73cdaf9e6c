import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { Conversation } from '#contract/chat/conversations.ts';
import { blocksQuery } from '#web/features/friends/queries.ts';
import { TEXT_ACTION } from '#web/ui/button.tsx';
import { Section } from '#web/ui/section.tsx';
import { ConversationRow } from './conversation-row.tsx';

const SHOWN = 3;

export function UnreadSection({ conversations }: { conversations: Conversation[] }) {
  const { t } = useTranslation();
  if (!useQuery(blocksQuery).isFetched) return null;
  const total = conversations.length;
  const showAll = total > SHOWN && (
    <Link href="/messages" className={TEXT_ACTION}>
      {t('common.show_all', { total })}
    </Link>
  );
  return (
    <Section title={t('chat.unread_chats')} action={showAll}>
      <ul className="-m-2.5">
        {conversations.slice(0, SHOWN).map((conversation) => (
          <ConversationRow key={conversation.id} conversation={conversation} />
        ))}
      </ul>
    </Section>
  );
}
