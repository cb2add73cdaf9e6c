import type { Friend } from '#contract/friends/friends.ts';
import { patch } from '#web/lib/api/cache.ts';
import { type Body, send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { friendQuery, friendsQuery } from './queries.ts';

export function useUpdateFriend(userId: string) {
  return useAction({
    run: (body: Body<'PUT /api/friends/:userId'>) => send('PUT /api/friends/:userId', { params: { userId }, body }),
    subject: (change) => ['friend', userId, change.sharing ? 'sharing' : 'label'],
    preview: (change) => {
      const changed = (friend: Friend) =>
        friend.id === userId ? { ...friend, ...change, awaitsReview: friend.awaitsReview && !change.sharing } : friend;
      return [patch(friendQuery(userId), changed), patch(friendsQuery, (friends) => friends.map(changed))];
    },
  });
}
