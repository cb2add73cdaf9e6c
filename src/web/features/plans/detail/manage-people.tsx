import { useQuery } from '@tanstack/react-query';
import { UserPlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Plan, PlanParticipant } from '#contract/plans/shapes.ts';
import { FriendPicker } from '#web/features/friends/friend-picker.tsx';
import { friendsQuery } from '#web/features/friends/queries.ts';
import { scheduler } from '#web/lib/api/cache.ts';
import type { Body } from '#web/lib/api/client.ts';
import { send } from '#web/lib/api/client.ts';
import { isGone } from '#web/lib/api/error.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { useClientId } from '#web/lib/api/use-client-id.ts';
import { toast } from '#web/lib/toast.ts';
import { Confirm } from '#web/ui/confirm.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { DialogButton } from '#web/ui/dialog-button.tsx';
import { Form, SubmitButton } from '#web/ui/form.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { useAllParticipants } from '../all-participants.tsx';
import { usePlanAction } from '../calls.ts';
import { LIGHT } from '../queries.ts';

function InviteDialog({ plan, onClose }: { plan: Plan; onClose: () => void }) {
  const { t } = useTranslation();
  const [tickedIds, setTickedIds] = useState<string[]>([]);
  const { stamp } = useClientId();
  const { participants } = useAllParticipants(plan);
  const invite = usePlanAction(
    plan.id,
    (body: Body<'POST /api/events/:id/people'>, query) =>
      send('POST /api/events/:id/people', { params: { id: plan.id }, query, body }),
    { failure: false, onSuccess: onClose },
  );
  return (
    <Dialog title={t('events.invite_more')} description={t('events.invite_hint')} onClose={onClose}>
      <Loaded query={useQuery(friendsQuery)}>
        {(friends) => {
          const others = friends.filter(({ id }) => !participants.some(({ person }) => person?.id === id));
          if (others.length === 0) return <Notice>{t('events.nobody_left')}</Notice>;
          // Someone who has left the list since they were ticked can no longer be unticked.
          const inviteeIds = tickedIds.filter((id) => others.some((other) => other.id === id));
          return (
            <Form onSubmit={() => invite.mutate(stamp({ inviteeIds }))} error={invite.error}>
              <FriendPicker label={t('event_form.who')} friends={others} chosen={inviteeIds} onChange={setTickedIds} />
              <SubmitButton disabled={inviteeIds.length === 0} isBusy={invite.isPending}>
                {t('events.invite')}
              </SubmitButton>
            </Form>
          );
        }}
      </Loaded>
    </Dialog>
  );
}

export function InviteButton({ plan }: { plan: Plan }) {
  const { t } = useTranslation();
  return (
    <DialogButton icon={UserPlus} dialog={(close) => <InviteDialog plan={plan} onClose={close} />}>
      {t('events.invite_more')}
    </DialogButton>
  );
}

interface ConfirmRemovalProps {
  plan: Plan;
  one: PlanParticipant;
  /** Draws the button that asks. */
  children: (ask: () => void) => ReactNode;
}

/** The host takes someone off the plan. */
export function ConfirmRemoval({ plan: { id }, one, children }: ConfirmRemovalProps) {
  const { t } = useTranslation();
  const remove = useAction({
    subject: ['plan', id],
    async run() {
      try {
        await send('DELETE /api/events/:id/people/:participantId', { params: { id, participantId: one.id } });
      } catch (error) {
        if (!isGone(error)) throw error;
        // This read fails in turn if it is the plan that has gone, or my place in it.
        await send('GET /api/events/:id', { params: { id }, query: LIGHT });
        toast({ title: t('events.already_out', { name: one.name }) });
        void scheduler.fetchAll();
      }
    },
  });
  return (
    <Confirm
      title={t('events.remove_question', { name: one.name })}
      description={t('events.remove_hint')}
      action={t('common.remove')}
      onConfirm={() => remove.mutate()}
    >
      {children}
    </Confirm>
  );
}
