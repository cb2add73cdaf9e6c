import { useTranslation } from 'react-i18next';
import type { Friend } from '#contract/friends/friends.ts';
import { patch } from '#web/lib/api/cache.ts';
import { type Body, send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { toast } from '#web/lib/toast.ts';
import { friendQuery, friendsQuery } from './queries.ts';

export function useUpdateFriend(userId: string) {
  return useAction({
    run: (body: Body<'PUT /api/friends/:userId'>) => send('PUT /api/friends/:userId', { params: { userId }, body }),
    preview: (change) => {
      const changed = (friend: Friend) =>
        friend.id === userId ? { ...friend, ...change, awaitsReview: friend.awaitsReview && !change.sharing } : friend;
      return [patch(friendQuery(userId), changed), patch(friendsQuery, (friends) => friends.map(changed))];
    },
  });
}

export function useRemoveFriend({ id: userId, firstName: name }: Friend) {
  const { t } = useTranslation();
  return useAction({
    run: () => send('DELETE /api/friends/:userId', { params: { userId } }),
    preview: () => [patch(friendsQuery, (friends) => friends.filter(({ id }) => id !== userId))],
    onSuccess: () => toast({ title: t('friends.removed', { name }) }),
  });
}
