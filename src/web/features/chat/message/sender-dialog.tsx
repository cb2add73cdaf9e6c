import type { Person } from '#contract/accounts/accounts.ts';
import { fullName, PersonAvatar } from '#web/features/accounts/person.tsx';
import { PersonMenu } from '#web/features/friends/safety/person-menu.tsx';
import { AddFriend } from '#web/features/groups/member-row.tsx';
import { Dialog } from '#web/ui/dialog.tsx';

/** Someone in the chat who is not my friend has no page. This shows what the list of members does. */
export default function SenderDialog({ person, onClose }: { person: Person; onClose: () => void }) {
  return (
    <Dialog above={<PersonAvatar person={person} size="huge" />} title={fullName(person)} onClose={onClose}>
      <div className="-mt-5 flex items-center gap-2">
        <p className="min-w-0 grow truncate text-subtle">@{person.username}</p>
        <AddFriend member={person} />
        <PersonMenu person={person} offersFriendship onBlock={onClose} />
      </div>
    </Dialog>
  );
}
