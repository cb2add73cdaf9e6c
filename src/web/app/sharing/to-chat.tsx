import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Conversation } from '#contract/chat/conversations.ts';
import { fold } from '#core/text/fold.ts';
import { joinSharedText } from '#core/text/shared-text.ts';
import { fullName, PersonAvatar } from '#web/features/accounts/person.tsx';
import { attachFiles } from '#web/features/chat/composer/attach-files.ts';
import { useOutbox } from '#web/features/chat/outbox/use-outbox.ts';
import { useWording } from '#web/features/chat/wording.ts';
import { friendsQuery } from '#web/features/friends/queries.ts';
import { ConversationAvatar } from '#web/features/groups/conversation-avatar.tsx';
import { conversationsQuery, pathOf } from '#web/features/groups/queries.ts';
import { send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import type { IncomingShare } from '#web/lib/device/incoming-share.ts';
import { Folded } from '#web/ui/folded.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { AsWritten, Row } from '#web/ui/row.tsx';
import { Rows } from '#web/ui/rows.tsx';
import { SearchPill } from '#web/ui/search-pill.tsx';
import { Section } from '#web/ui/section.tsx';

const FIRST_SHOWN = 5;

interface ToChatProps {
  share: IncomingShare;
  onTaken: (path: string) => void;
}

/** Adds the share to a chat's draft, after anything that was already written there. Nothing is sent from here. */
function useDrafting({ share, onTaken }: ToChatProps) {
  const { drafts } = useOutbox();
  return useAction({
    savesNothing: true,
    async run(to: Conversation | { friendId: string }) {
      const chat = 'friendId' in to ? await send('POST /api/conversations', { body: to }) : to;
      drafts.change(chat.id, { text: [drafts.get(chat.id).text, joinSharedText(share)].filter(Boolean).join('\n') });
      await attachFiles(drafts, chat.id, share.files);
      return chat;
    },
    onSuccess: (chat) => onTaken(pathOf(chat)),
  });
}

/** My chats, latest first, and then the friends with whom I have none yet. */
function Choices({ chats, ...props }: ToChatProps & { chats: Conversation[] }) {
  const { t } = useTranslation();
  const { titleOf } = useWording();
  const { data: friends = [] } = useQuery(friendsQuery);
  const [search, setSearch] = useState('');
  const drafting = useDrafting(props);
  const listedIds = new Set(chats.map(({ friend }) => friend?.id));
  const all = [
    ...chats
      .filter(({ canWrite }) => canWrite)
      .map((chat) => ({
        id: chat.id,
        name: titleOf(chat),
        picture: <ConversationAvatar conversation={chat} />,
        to: chat,
      })),
    ...friends
      .filter(({ id }) => !listedIds.has(id))
      .map((one) => ({
        id: one.id,
        name: fullName(one),
        picture: <PersonAvatar person={one} />,
        to: { friendId: one.id },
      })),
  ];
  const q = search.trim();
  const matches = all.filter(({ name }) => fold(name).includes(fold(q)));
  return (
    <>
      {all.length > FIRST_SHOWN && <SearchPill label={t('sharing_in.search')} value={search} onChange={setSearch} />}
      {matches.length === 0 && <p className="text-sm text-subtle">{q ? t('chat.no_match', { q }) : t('chat.none')}</p>}
      <Folded items={matches} limit={FIRST_SHOWN}>
        {(shown) => (
          <Rows>
            {shown.map(({ id, name, picture, to }) => (
              <Row
                key={id}
                leading={picture}
                title={<AsWritten>{name}</AsWritten>}
                onClick={() => drafting.isPending || drafting.isSuccess || drafting.mutate(to)}
              />
            ))}
          </Rows>
        )}
      </Folded>
    </>
  );
}

export function ToChat(props: ToChatProps) {
  const { t } = useTranslation();
  return (
    <Section title={t('sharing_in.to_chat')} hint={t('sharing_in.to_chat_hint')}>
      <Loaded query={useQuery(conversationsQuery)}>{(chats) => <Choices chats={chats} {...props} />}</Loaded>
    </Section>
  );
}
