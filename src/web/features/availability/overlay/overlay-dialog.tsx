import { useTranslation } from 'react-i18next';
import type { Person } from '#contract/accounts/accounts.ts';
import type { Conversation } from '#contract/chat/conversations.ts';
import { CrowdList } from '#web/features/accounts/crowd.tsx';
import { PersonAvatar, PersonName } from '#web/features/accounts/person.tsx';
import { ConversationAvatar } from '#web/features/groups/conversation-avatar.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { Folded } from '#web/ui/folded.tsx';
import { Row } from '#web/ui/row.tsx';
import { Rows } from '#web/ui/rows.tsx';
import { type Company, layOver } from './use-overlay.ts';

const GROUPS_SHOWN = 4;

interface OverlayDialogProps {
  groups: Conversation[];
  friends: Person[];
  onClose: () => void;
}

export default function OverlayDialog({ groups, friends, onClose }: OverlayDialogProps) {
  const { t } = useTranslation();
  const choose = (kind: Company['kind'], id: string) => () => {
    layOver({ kind, id });
    onClose();
  };
  return (
    <Dialog title={t('overlay.title')} description={t('overlay.hint')} onClose={onClose}>
      <Folded items={groups} limit={GROUPS_SHOWN}>
        {(shown) => (
          <Rows>
            {shown.map((group) => (
              <Row
                key={group.id}
                leading={<ConversationAvatar conversation={group} />}
                title={<bdi className="wrap-anywhere">{group.name}</bdi>}
                onClick={choose('group', group.id)}
              />
            ))}
          </Rows>
        )}
      </Folded>
      <CrowdList people={friends}>
        {(friend) => (
          <Row
            key={friend.id}
            leading={<PersonAvatar person={friend} />}
            title={<PersonName person={friend} />}
            onClick={choose('friend', friend.id)}
          />
        )}
      </CrowdList>
    </Dialog>
  );
}
