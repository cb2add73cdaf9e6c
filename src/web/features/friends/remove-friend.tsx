import { useTranslation } from 'react-i18next';
import type { Friend } from '#contract/friends/friends.ts';
import { ConfirmButton } from '#web/ui/confirm.tsx';
import { useRemoveFriend } from './use-friend.ts';

export function RemoveFriend({ friend, label, onRemove }: { friend: Friend; label: string; onRemove?: () => void }) {
  const { t } = useTranslation();
  const remove = useRemoveFriend(friend);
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
