import { Trash2 } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Plan, PlanOption } from '#contract/plans/shapes.ts';
import { patch } from '#web/lib/api/cache.ts';
import { send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { Confirm, ConfirmButton } from '#web/ui/confirm.tsx';
import { IconButton } from '#web/ui/icon-button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { PlanConflicts } from '../all-participants.tsx';
import { LIGHT, planQuery } from '../queries.ts';
import { describeOption, timeOfOption } from './option-times.ts';
import { usePick } from './use-pick.ts';
import { useVoters } from './use-voters.ts';
import { myVoteOn } from './votes.tsx';

type OptionProps = { plan: Plan; option: PlanOption };

function OptionConflicts({ plan, option }: OptionProps) {
  const { voters, voteOf } = useVoters(plan);
  const others = voters.filter((_, row) => voteOf(row, option.id));
  const me = myVoteOn(plan, option.id) ? plan.people.filter(({ isMe }) => isMe) : [];
  const voterIds = [...me, ...others].map(({ id }) => id);
  return <PlanConflicts plan={plan} dates={[[timeOfOption(useFormats(), option)]]} voterIds={voterIds} />;
}

export function PickButton({ plan, option }: OptionProps) {
  const { t } = useTranslation();
  const formats = useFormats();
  const pick = usePick(plan);
  const overrulesMe = plan.isOwner && myVoteOn(plan, option.id) === 'no';
  return (
    <ConfirmButton
      title={t('polls.pick_title')}
      description={t('polls.pick_hint', { when: describeOption(formats, option) })}
      detail={
        <>
          {overrulesMe && <Notice tone="warning">{t('polls.host_comes')}</Notice>}
          <OptionConflicts plan={plan} option={option} />
        </>
      }
      action={t('polls.pick_confirm')}
      variant="primary"
      onConfirm={() => pick.mutate(option)}
      button={{ variant: plan.replies.answered > 0 ? 'primary' : 'secondary', isBusy: pick.isPending }}
    >
      {t('polls.pick')}
    </ConfirmButton>
  );
}

export function RemoveButton({ plan: { id }, option }: OptionProps) {
  const { t } = useTranslation();
  const when = describeOption(useFormats(), option);
  const remove = useAction({
    run: (optionId: string) =>
      send('DELETE /api/events/:id/options/:optionId', { params: { id, optionId }, query: LIGHT }),
    subject: ['plan', id],
    succeedsIfGone: true,
    preview: (optionId) => [
      patch(planQuery(id), (shown) => ({ ...shown, options: shown.options.filter((one) => one.id !== optionId) })),
    ],
  });
  return (
    <Confirm
      // If another host removes this option meanwhile, the question must not pass to the next one.
      key={option.id}
      title={t('polls.remove_title')}
      description={t('polls.remove_hint', { when })}
      action={t('common.remove')}
      onConfirm={() => remove.mutate(option.id)}
    >
      {(ask) => <IconButton icon={Trash2} label={t('polls.remove', { when })} onClick={ask} />}
    </Confirm>
  );
}
