import { useTranslation } from 'react-i18next';
import type { Friend } from '#contract/friends/friends.ts';
import { Button } from '#web/ui/button.tsx';
import { Confirm } from '#web/ui/confirm.tsx';
import { useRemoveFriend } from './use-friend.ts';

export function RemoveFriend({ friend, label, onRemove }: { friend: Friend; label: string; onRemove?: () => void }) {
  const { t } = useTranslation();
  const remove = useRemoveFriend(friend);
  const confirm = () => {
    remove.mutate();
    onRemove?.();
  };
  return (
    <Confirm
      title={t('friends.remove_title', { name: friend.firstName })}
      description={t('friends.remove_hint')}
      action={t('common.remove')}
      onConfirm={confirm}
    >
      {(ask) => <Button onClick={ask}>{label}</Button>}
    </Confirm>
  );
}
