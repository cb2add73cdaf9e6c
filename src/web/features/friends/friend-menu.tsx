import { UserMinus } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Friend } from '#contract/friends/friends.ts';
import { patch } from '#web/lib/api/cache.ts';
import { send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { toast } from '#web/lib/toast.ts';
import { Confirm } from '#web/ui/confirm.tsx';
import { MenuItem } from '#web/ui/menu.tsx';
import { friendsQuery } from './queries.ts';
import { PersonMenu } from './safety/person-menu.tsx';

/** The rare actions of a friend's page. `onPart` is called when I remove or block them. */
export function FriendMenu({ friend, onPart }: { friend: Friend; onPart: () => void }) {
  const { t } = useTranslation();
  const remove = useAction({
    run: () => send('DELETE /api/friends/:userId', { params: { userId: friend.id } }),
    succeedsIfGone: true,
    preview: () => [patch(friendsQuery, (friends) => friends.filter(({ id }) => id !== friend.id))],
    onSuccess: () => toast({ title: t('friends.removed', { name: friend.firstName }) }),
  });
  const confirm = () => {
    remove.mutate();
    onPart();
  };
  return (
    <Confirm
      title={t('friends.remove_title', { name: friend.firstName })}
      description={t('friends.remove_hint')}
      action={t('common.remove')}
      onConfirm={confirm}
    >
      {(ask) => (
        <PersonMenu person={friend} onBlock={onPart}>
          {(later) => <MenuItem icon={UserMinus} label={t('friends.remove')} onSelect={later(ask)} />}
        </PersonMenu>
      )}
    </Confirm>
  );
}
