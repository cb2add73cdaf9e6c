import { useQuery } from '@tanstack/react-query';
import { UserPlus } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ConversationWithMembers } from '#contract/chat/conversations.ts';
import type { Friend } from '#contract/friends/friends.ts';
import { friendsQuery } from '#web/features/friends/queries.ts';
import { newClientId, send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { Button } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { DialogButton } from '#web/ui/dialog-button.tsx';
import { Form, useScrollToError } from '#web/ui/form.tsx';
import { MemberPicker } from './member-picker.tsx';

function AddDialog({ id, friends, onClose }: { id: string; friends: Friend[]; onClose: () => void }) {
  const { t } = useTranslation();
  const [chosen, setChosen] = useState<string[]>([]);
  const add = useAction({
    run: (body: { memberIds: string[]; clientId: string }) =>
      send('POST /api/groups/:id/members', { params: { id }, body }),
    onSuccess: onClose,
    failure: false,
  });
  useScrollToError(add.error);
  return (
    <Dialog title={t('groups.add')} description={t('groups.add_hint')} onClose={onClose}>
      <Form onSubmit={() => add.mutate({ memberIds: chosen, clientId: newClientId() })} error={add.error}>
        <MemberPicker label={t('groups.add')} friends={friends} chosen={chosen} onChange={setChosen} />
        <Button type="submit" variant="primary" disabled={chosen.length === 0} isBusy={add.isPending}>
          {t('groups.add_chosen')}
        </Button>
      </Form>
    </Dialog>
  );
}

export function AddMembers({ group: { id, members } }: { group: ConversationWithMembers }) {
  const { t } = useTranslation();
  const friends = useQuery(friendsQuery).data ?? [];
  const others = friends.filter((friend) => !members.some((member) => member.id === friend.id));
  if (others.length === 0) return null;
  return (
    <DialogButton icon={UserPlus} dialog={(close) => <AddDialog id={id} friends={others} onClose={close} />}>
      {t('groups.add')}
    </DialogButton>
  );
}
