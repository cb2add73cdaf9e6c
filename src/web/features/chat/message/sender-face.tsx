import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { Message } from '#contract/chat/messages.ts';
import { PersonAvatar } from '#web/features/accounts/person.tsx';
import { friendsQuery } from '#web/features/friends/queries.ts';
import { Avatar } from '#web/ui/avatar.tsx';
import { useThread } from '../thread/thread-context.ts';
import { openOverlay } from './overlay.ts';

/** It leads to a friend's page, or to a sheet about another member. Someone who has left is only shown. */
export function SenderFace({ message: { seq, sender }, tabIndex }: { message: Message; tabIndex: number }) {
  const { t } = useTranslation();
  const member = useThread().conversation.members.find(({ id }) => id === sender?.id);
  const isFriend = useQuery(friendsQuery).data?.some(({ id }) => id === sender?.id);
  if (!sender) return <Avatar words={['?']} seed="" imageUrl={null} size="small" />;
  const face = <PersonAvatar person={member ?? sender} size="small" />;
  const control = {
    tabIndex,
    'aria-label': t('reactions.about', { name: (member ?? sender).firstName }),
    className: 'relative block rounded-full after:absolute after:-inset-1.5',
    children: face,
  };
  if (isFriend) return <Link href={`/friend/${sender.id}`} {...control} />;
  return member ? <button type="button" onClick={() => openOverlay({ kind: 'sender', seq })} {...control} /> : face;
}
