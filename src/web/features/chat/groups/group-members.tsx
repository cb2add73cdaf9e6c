import { UserMinus } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { ConversationWithMembers, Member } from '#contract/chat/conversations.ts';
import { useAccount } from '#web/features/accounts/account.tsx';
import { Crowd } from '#web/features/accounts/crowd.tsx';
import { PersonRow } from '#web/features/accounts/person.tsx';
import { PersonMenu } from '#web/features/friends/safety/person-menu.tsx';
import { PresenceDot } from '#web/features/presence/presence.tsx';
import { patch } from '#web/lib/api/cache.ts';
import { send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { Confirm } from '#web/ui/confirm.tsx';
import { IconButton } from '#web/ui/icon-button.tsx';
import { conversationQuery } from '../queries.ts';
import { AddMembers } from './add-members.tsx';

function RemoveMember({ id, member: { id: userId, firstName: name } }: { id: string; member: Member }) {
  const { t } = useTranslation();
  const remove = useAction({
    run: () => send('DELETE /api/groups/:id/members/:userId', { params: { id, userId } }),
    preview: () => [
      patch(conversationQuery(id), (group) => ({
        ...group,
        members: group.members.filter((one) => one.id !== userId),
      })),
    ],
  });
  return (
    <Confirm
      title={t('groups.remove_title', { name })}
      description={t('groups.remove_hint')}
      action={t('common.remove')}
      onConfirm={() => remove.mutate()}
    >
      {(ask) => <IconButton icon={UserMinus} label={t('groups.remove', { name })} onClick={ask} />}
    </Confirm>
  );
}

export function GroupMembers({ group }: { group: ConversationWithMembers }) {
  const { t } = useTranslation();
  const { user } = useAccount();
  const isCreator = ({ id }: Member) => id === group.creatorId;
  const creatorFirst = [...group.members].sort((a, b) => Number(isCreator(b)) - Number(isCreator(a)));
  return (
    <>
      <AddMembers group={group} />
      <Crowd people={creatorFirst}>
        {(shown) => (
          <ul aria-label={t('groups.members')} className="-my-2">
            {shown.map((member) => (
              <PersonRow
                key={member.id}
                person={member}
                detail={isCreator(member) ? t('groups.creator') : undefined}
                mark={<PresenceDot userId={member.id} />}
              >
                {group.creatorId === user.id && member.id !== user.id && <RemoveMember id={group.id} member={member} />}
                {member.id !== user.id && <PersonMenu person={member} offersFriendship />}
              </PersonRow>
            ))}
          </ul>
        )}
      </Crowd>
    </>
  );
}
