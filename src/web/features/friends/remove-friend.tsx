import { useTranslation } from 'react-i18next';
import type { Friend } from '#contract/friends/friends.ts';
import { patch } from '#web/lib/api/cache.ts';
import { send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { toast } from '#web/lib/toast.ts';
import { ConfirmButton } from '#web/ui/confirm.tsx';
import { friendsQuery } from './queries.ts';

export function RemoveFriend({ friend, label, onRemove }: { friend: Friend; label: string; onRemove?: () => void }) {
  const { t } = useTranslation();
  const remove = useAction({
    run: () => send('DELETE /api/friends/:userId', { params: { userId: friend.id } }),
    preview: () => [patch(friendsQuery, (friends) => friends.filter(({ id }) => id !== friend.id))],
    onSuccess: () => toast({ title: t('friends.removed', { name: friend.firstName }) }),
  });
  const confirm = () => {
    remove.mutate();
    onRemove?.();
  };
  return (
    <ConfirmButton
      title={t('friends.remove_title', { name: friend.firstName })}
      description={t('friends.remove_hint')}
      action={t('common.remove')}
      onConfirm={confirm}
    >
      {label}
    </ConfirmButton>
  );
}
