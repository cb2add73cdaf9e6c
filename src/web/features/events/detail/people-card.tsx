import { useQuery } from '@tanstack/react-query';
import { UserMinus, UserPlus } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Plan, PlanParticipant } from '../../../../contract/event-shapes.ts';
import { newClientId, send } from '../../../lib/api/client.ts';
import { useAction } from '../../../lib/api/use-action.ts';
import { Button } from '../../../ui/button.tsx';
import { Card } from '../../../ui/card.tsx';
import { Confirm } from '../../../ui/confirm.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { DialogButton } from '../../../ui/dialog-button.tsx';
import { Form } from '../../../ui/form.tsx';
import { IconButton } from '../../../ui/icon-button.tsx';
import { Loaded } from '../../../ui/loaded.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { FriendPicker } from '../../friends/friend-picker.tsx';
import { friendsQuery } from '../../friends/queries.ts';
import { PeopleList } from '../people-list.tsx';
import { PLAN_READS } from '../queries.ts';
import { usePlanAction } from '../use-plan-action.ts';

function InviteDialog({ plan, onClose }: { plan: Plan; onClose: () => void }) {
  const { t } = useTranslation();
  const [inviteeIds, setInviteeIds] = useState<string[]>([]);
  const [clientId] = useState(newClientId);
  const invite = usePlanAction(
    () => send('POST /api/events/:id/people', { params: { id: plan.id }, body: { inviteeIds, clientId } }),
    { failure: false, onSuccess: onClose },
  );
  return (
    <Dialog title={t('events.invite_more')} description={t('events.invite_hint')} onClose={onClose}>
      <Loaded query={useQuery(friendsQuery)}>
        {(friends) => {
          const others = friends.filter(({ id }) => !plan.people.some(({ person }) => person?.id === id));
          if (others.length === 0) return <Notice>{t('events.nobody_left')}</Notice>;
          return (
            <Form onSubmit={invite.mutate} error={invite.error}>
              <FriendPicker label={t('event_form.who')} friends={others} chosen={inviteeIds} onChange={setInviteeIds} />
              <Button type="submit" variant="primary" disabled={inviteeIds.length === 0} isBusy={invite.isPending}>
                {t('events.invite')}
              </Button>
            </Form>
          );
        }}
      </Loaded>
    </Dialog>
  );
}

export function PeopleCard({ plan }: { plan: Plan }) {
  const { t } = useTranslation();
  const remove = useAction({
    run: (participantId: string) =>
      send('DELETE /api/events/:id/people/:participantId', { params: { id: plan.id, participantId } }),
    outdates: PLAN_READS,
  });
  const removal = ({ id, name, isMe }: PlanParticipant) =>
    !isMe && (
      <Confirm
        title={t('events.remove_question', { name })}
        description={t('events.remove_hint')}
        action={t('common.remove')}
        onConfirm={() => remove.mutate(id)}
      >
        {(ask) => <IconButton icon={UserMinus} label={t('events.remove_named', { name })} onClick={ask} />}
      </Confirm>
    );
  const canManage = plan.isHost && plan.state !== 'cancelled';
  return (
    <Card title={t(plan.state === 'polling' ? 'events.people_asked' : 'events.people')}>
      <PeopleList plan={plan} actionFor={canManage ? removal : undefined} />
      {canManage && (
        <DialogButton icon={UserPlus} dialog={(close) => <InviteDialog plan={plan} onClose={close} />}>
          {t('events.invite_more')}
        </DialogButton>
      )}
    </Card>
  );
}
