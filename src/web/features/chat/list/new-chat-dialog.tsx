import { useQuery } from '@tanstack/react-query';
import { Users } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { navigate } from 'wouter/use-browser-location';
import type { Friend } from '#contract/friends/friends.ts';
import { Crowd } from '#web/features/accounts/crowd.tsx';
import { PersonName } from '#web/features/accounts/person.tsx';
import { NoFriends } from '#web/features/friends/no-friends.tsx';
import { friendsQuery } from '#web/features/friends/queries.ts';
import { PresenceAvatar } from '#web/features/presence/presence.tsx';
import { lazyOverlay } from '#web/lib/lazy-overlay.tsx';
import { Button } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { Loaded } from '#web/ui/loaded.tsx';

const NewGroupDialog = lazyOverlay(() => import('#web/features/groups/new-group-dialog.tsx'));

function FriendChoices({ friends, onChoose }: { friends: Friend[]; onChoose: (path: string) => void }) {
  return (
    <Crowd people={friends}>
      {(shown) => (
        <ul className="-m-2">
          {shown.map((friend) => (
            <li key={friend.id}>
              <button
                type="button"
                onClick={() => onChoose(`/messages/${friend.id}`)}
                className="flex w-full items-center gap-3 rounded-md p-2 hover:bg-inset"
              >
                <PresenceAvatar person={friend} />
                <span className="min-w-0">
                  <PersonName person={friend} />
                </span>
              </button>
            </li>
          ))}
        </ul>
      )}
    </Crowd>
  );
}

export default function NewChatDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation();
  const friends = useQuery(friendsQuery);
  const [isGroup, setGroup] = useState(false);
  const open = (path: string) => {
    onClose();
    navigate(path);
  };
  if (isGroup) return <NewGroupDialog onClose={onClose} />;
  return (
    <Dialog title={t('chat.new')} description={t('chat.new_hint')} onClose={onClose}>
      <Button icon={Users} onClick={() => setGroup(true)}>
        {t('groups.new')}
      </Button>
      <Loaded query={friends} empty={<NoFriends />}>
        {(all) => <FriendChoices friends={all} onChoose={open} />}
      </Loaded>
    </Dialog>
  );
}
