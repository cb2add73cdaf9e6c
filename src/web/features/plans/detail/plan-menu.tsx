import { Ban, Ellipsis, LogOut, Megaphone, Pencil, Trash2, UserMinus, Users } from 'lucide-react';
import { DropdownMenu as Menu } from 'radix-ui';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { navigate } from 'wouter/use-browser-location';
import type { Plan } from '#contract/plans/shapes.ts';
import { send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { useNow } from '#web/lib/use-now.ts';
import { Question } from '#web/ui/confirm.tsx';
import { IconButton } from '#web/ui/icon-button.tsx';
import { MenuContent, MenuItem } from '#web/ui/menu.tsx';
import { usePlanAction } from '../calls.ts';
import { pathOfPlan } from '../queries.ts';
import { isOver, meIn } from '../standing.ts';
import { useTelling } from '../telling/queries.ts';
import { TellDialog } from '../telling/tell-dialog.tsx';
import { UnreachableNotice } from '../telling/unreachable-notice.tsx';
import { CoHostsDialog, useSetRole } from './co-hosts.tsx';

const ICONS = { cancel: Ban, delete: Trash2, step_down: UserMinus, leave: LogOut };
type Ending = keyof typeof ICONS;

function useEndings(plan: Plan): Record<Ending, () => void> {
  const { t } = useTranslation();
  const [id, participantId] = [plan.id, meIn(plan)?.id ?? ''];
  const onSuccess = () => navigate('/events', { replace: true });
  const cancel = usePlanAction(id, (_, query) => send('POST /api/events/:id/cancel', { params: { id }, query }));
  const remove = useAction({
    run: () => send('DELETE /api/events/:id', { params: { id } }),
    succeedsIfGone: true,
    onSuccess,
    failure: t('events.delete_failed'),
  });
  const leave = useAction({
    onSuccess,
    run: () => send('DELETE /api/events/:id/people/:participantId', { params: { id, participantId } }),
    succeedsIfGone: true,
  });
  const setRole = useSetRole(plan, participantId);
  return { cancel: cancel.mutate, delete: remove.mutate, step_down: () => setRole.mutate(false), leave: leave.mutate };
}

function endingsOf({ isHost, isOwner }: Plan, isAhead: boolean): Ending[] {
  if (!isHost) return ['leave'];
  const ofTheRole: Ending[] = isOwner ? ['delete'] : ['step_down', 'leave'];
  return isAhead ? ['cancel', ...ofTheRole] : ofTheRole;
}

/** The rare actions. */
export function PlanMenu({ plan }: { plan: Plan }) {
  const { t } = useTranslation();
  const [asked, ask] = useState<Ending>();
  const [isTelling, setTelling] = useState(false);
  const [isNaming, setNaming] = useState(false);
  const telling = useTelling(plan);
  const end = useEndings(plan);
  const isOn = plan.state !== 'cancelled';
  const isAhead = !isOver(plan, useNow()) && isOn;
  const endings = endingsOf(plan, isAhead);
  return (
    <Menu.Root modal={false}>
      <Menu.Trigger asChild>
        <IconButton icon={Ellipsis} label={t('events.menu')} />
      </Menu.Trigger>
      <MenuContent>
        {(later) => (
          <>
            {plan.isHost && isOn && (
              <MenuItem
                icon={Pencil}
                label={t('events.edit')}
                onSelect={() => navigate(`${pathOfPlan(plan.id)}/edit`)}
              />
            )}
            {plan.isOwner && isAhead && (
              <MenuItem icon={Users} label={t('co_hosts.title')} onSelect={later(() => setNaming(true))} />
            )}
            {telling?.isDone && (
              <MenuItem icon={Megaphone} label={t('telling.action')} onSelect={later(() => setTelling(true))} />
            )}
            {endings.map((name) => (
              <MenuItem key={name} icon={ICONS[name]} label={t(`events.${name}`)} onSelect={later(() => ask(name))} />
            ))}
          </>
        )}
      </MenuContent>
      {isTelling && telling && <TellDialog plan={plan} telling={telling} onClose={() => setTelling(false)} />}
      {isNaming && <CoHostsDialog plan={plan} onClose={() => setNaming(false)} />}
      {asked && endings.includes(asked) && (
        <Question
          title={t(`events.${asked}_question`)}
          description={t(asked === 'delete' && !isAhead ? 'events.delete_past_hint' : `events.${asked}_hint`)}
          detail={asked === 'delete' && isAhead && <UnreachableNotice plan={plan} />}
          action={t(`events.${asked}`)}
          refusal={asked === 'cancel' ? t('events.keep') : undefined}
          onConfirm={() => end[asked]()}
          onClose={() => ask(undefined)}
        />
      )}
    </Menu.Root>
  );
}
