import { useQuery } from '@tanstack/react-query';
import { UserMinus } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ConversationWithMembers, Member } from '#contract/chat/conversations.ts';
import type { Friend } from '#contract/friends/friends.ts';
import { useAccount } from '#web/features/accounts/account.tsx';
import { CrowdList } from '#web/features/accounts/crowd.tsx';
import { PersonRow } from '#web/features/accounts/person.tsx';
import { friendsQuery } from '#web/features/friends/queries.ts';
import { PersonMenu } from '#web/features/friends/safety/person-menu.tsx';
import { PresenceDot } from '#web/features/presence/presence.tsx';
import { patch } from '#web/lib/api/cache.ts';
import { send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { useClientId } from '#web/lib/api/use-client-id.ts';
import { TEXT_ACTION } from '#web/ui/button.tsx';
import { Confirm } from '#web/ui/confirm.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { Form, SubmitButton, useScrollToError } from '#web/ui/form.tsx';
import { IconButton } from '#web/ui/icon-button.tsx';
import { Section } from '#web/ui/section.tsx';
import { MemberPicker } from './member-picker.tsx';
import { conversationQuery } from './queries.ts';

function AddDialog({ id, friends, onClose }: { id: string; friends: Friend[]; onClose: () => void }) {
  const { t } = useTranslation();
  const [chosen, setChosen] = useState<string[]>([]);
  const { stamp } = useClientId();
  const add = useAction({
    run: (body: { memberIds: string[]; clientId: string }) =>
      send('POST /api/groups/:id/members', { params: { id }, body }),
    onSuccess: onClose,
    failure: false,
  });
  useScrollToError(add.error);
  return (
    <Dialog title={t('groups.add')} description={t('groups.add_hint')} onClose={onClose}>
      <Form onSubmit={() => add.mutate(stamp({ memberIds: chosen }))} error={add.error}>
        <MemberPicker label={t('groups.add')} friends={friends} chosen={chosen} onChange={setChosen} />
        <SubmitButton disabled={chosen.length === 0} isBusy={add.isPending}>
          {t('groups.add_chosen')}
        </SubmitButton>
      </Form>
    </Dialog>
  );
}

function AddMembers({ group: { id, members } }: { group: ConversationWithMembers }) {
  const { t } = useTranslation();
  const [isAdding, setAdding] = useState(false);
  const friends = useQuery(friendsQuery).data ?? [];
  const others = friends.filter((friend) => !members.some((member) => member.id === friend.id));
  if (others.length === 0 && isAdding) setAdding(false);
  if (others.length === 0) return null;
  return (
    <>
      <button type="button" className={TEXT_ACTION} onClick={() => setAdding(true)}>
        {t('groups.add')}
      </button>
      {isAdding && <AddDialog id={id} friends={others} onClose={() => setAdding(false)} />}
    </>
  );
}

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
    <Section title={t('groups.members')} action={<AddMembers group={group} />}>
      <CrowdList people={creatorFirst} label={t('groups.members')}>
        {(member) => (
          <PersonRow
            key={member.id}
            person={member}
            detail={isCreator(member) ? t('groups.creator') : undefined}
            mark={<PresenceDot userId={member.id} />}
          >
            {group.creatorId === user.id && member.id !== user.id && <RemoveMember id={group.id} member={member} />}
            {member.id !== user.id && <PersonMenu person={member} offersFriendship />}
          </PersonRow>
        )}
      </CrowdList>
    </Section>
  );
}
