import { Ban, LogOut, type LucideIcon, MessageCircle, Pencil, Trash2 } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { navigate } from 'wouter/use-browser-location';
import type { Plan } from '#contract/plans/shapes.ts';
import { send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { ConfirmButton } from '#web/ui/confirm.tsx';
import { usePlanAction } from '../calls.ts';
import { pathOfPlan } from '../queries.ts';

export function PlanActions({ plan: { id, isHost, state } }: { plan: Plan }) {
  const { t } = useTranslation();
  const openChat = useAction({
    savesNothing: true,
    run: () => send('POST /api/events/:id/chat', { params: { id } }),
    onSuccess: ({ conversationId }) => navigate(`/messages/chat/${conversationId}`),
  });
  return (
    <div className="flex gap-2 *:grow">
      <Button icon={MessageCircle} isBusy={openChat.isPending} onClick={() => openChat.mutate()}>
        {t('events.chat')}
      </Button>
      {isHost && state !== 'cancelled' && (
        <ButtonLink href={`${pathOfPlan(id)}/edit`} icon={Pencil}>
          {t('events.edit')}
        </ButtonLink>
      )}
    </div>
  );
}

interface EndingProps {
  name: 'cancel' | 'delete' | 'leave';
  icon: LucideIcon;
  onConfirm: () => void;
}

function Ending({ name, icon, onConfirm }: EndingProps) {
  const { t } = useTranslation();
  return (
    <ConfirmButton
      title={t(`events.${name}_question`)}
      description={t(`events.${name}_hint`)}
      action={t(`events.${name}`)}
      refusal={name === 'cancel' ? t('events.keep') : undefined}
      onConfirm={onConfirm}
      button={{ icon }}
    />
  );
}

export function PlanEndings({ plan: { id, isHost, state, people } }: { plan: Plan }) {
  const { t } = useTranslation();
  const participantId = people.find(({ isMe }) => isMe)?.id ?? '';
  const onSuccess = () => navigate('/events', { replace: true });
  const cancel = usePlanAction(id, (_, query) => send('POST /api/events/:id/cancel', { params: { id }, query }));
  const remove = useAction({
    run: () => send('DELETE /api/events/:id', { params: { id } }),
    onSuccess,
    failure: t('events.delete_failed'),
  });
  const leave = useAction({
    onSuccess,
    run: () => send('DELETE /api/events/:id/people/:participantId', { params: { id, participantId } }),
  });
  return (
    <div className="flex flex-wrap gap-2 *:grow">
      {isHost && state !== 'cancelled' && <Ending name="cancel" icon={Ban} onConfirm={cancel.mutate} />}
      {isHost ? (
        <Ending name="delete" icon={Trash2} onConfirm={remove.mutate} />
      ) : (
        <Ending name="leave" icon={LogOut} onConfirm={leave.mutate} />
      )}
    </div>
  );
}
