import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { navigate } from 'wouter/use-browser-location';
import { NoFriends } from '#web/features/friends/no-friends.tsx';
import { friendsQuery } from '#web/features/friends/queries.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { NewGroupForm } from './new-group-form.tsx';

export function NewGroupDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation();
  const open = (path: string) => {
    onClose();
    navigate(path);
  };
  return (
    <Dialog title={t('groups.new')} description={t('groups.new_hint')} onClose={onClose}>
      <Loaded query={useQuery(friendsQuery)} empty={<NoFriends />}>
        {(friends) => <NewGroupForm friends={friends} onCreated={open} />}
      </Loaded>
    </Dialog>
  );
}
