import { useQuery } from '@tanstack/react-query';
import { UserX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'wouter';
import type { Friend } from '#contract/friends/friends.ts';
import { isNotFound } from '#web/lib/api/error.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { DeadEnd } from '#web/ui/dead-end.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { friendQuery } from './queries.ts';

/** Loads the friend that the URL names. If that person is not a friend, the page shows `refusal`. */
export function WithFriend({ refusal, children }: { refusal: string; children: (friend: Friend) => ReactNode }) {
  const { t } = useTranslation();
  const friend = useQuery(friendQuery(useParams().friendId ?? ''));
  if (!isNotFound(friend.error)) return <Loaded query={friend}>{children}</Loaded>;
  return (
    <DeadEnd pageTitle={t('errors.not_found')} icon={UserX} title={refusal} hint={t('friends.not_a_friend_hint')}>
      <ButtonLink href="/friends">{t('friends.mine')}</ButtonLink>
    </DeadEnd>
  );
}
