import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ConversationWithMembers, Member } from '#contract/chat/conversations.ts';
import type { Friend } from '#contract/friends/friends.ts';
import { CrowdList } from '#web/features/accounts/crowd.tsx';
import { friendsQuery } from '#web/features/friends/queries.ts';
import { send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { useClientId } from '#web/lib/api/use-client-id.ts';
import { TEXT_ACTION } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { Form, SubmitButton, useScrollToError } from '#web/ui/form.tsx';
import { Section } from '#web/ui/section.tsx';
import { MemberPicker } from './member-picker.tsx';
import { MemberRow } from './member-row.tsx';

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

export function GroupMembers({ group }: { group: ConversationWithMembers }) {
  const { t } = useTranslation();
  const rankOf = ({ id, isOrganiser }: Member) => (id === group.creatorId ? 2 : Number(isOrganiser));
  const organisersFirst = [...group.members].sort((a, b) => rankOf(b) - rankOf(a));
  return (
    <Section title={t('groups.members')} action={<AddMembers group={group} />}>
      <CrowdList people={organisersFirst} label={t('groups.members')}>
        {(member) => <MemberRow key={member.id} group={group} member={member} />}
      </CrowdList>
    </Section>
  );
}
