import { Trash2 } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Plan, PlanOption } from '#contract/plans/shapes.ts';
import { patch } from '#web/lib/api/cache.ts';
import { send } from '#web/lib/api/client.ts';
import { isRefusedAs } from '#web/lib/api/error.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { toast } from '#web/lib/toast.ts';
import { Confirm, ConfirmButton } from '#web/ui/confirm.tsx';
import { IconButton } from '#web/ui/icon-button.tsx';
import { PlanConflicts } from '../all-participants.tsx';
import { type ReplyQuery, usePlanAction } from '../calls.ts';
import { LIGHT, planQuery } from '../queries.ts';
import { describeOption, timeOfOption } from './option-times.ts';

/** Picking closes the poll. So if it is closed, an earlier try whose reply was lost may have picked this very time. */
async function pickOption(id: string, option: PlanOption, query: ReplyQuery): Promise<Plan> {
  try {
    return await send('POST /api/events/:id/pick', { params: { id }, query, body: { optionId: option.id } });
  } catch (error) {
    if (!isRefusedAs(error, 'poll_closed')) throw error;
    const plan = await send('GET /api/events/:id', { params: { id }, query });
    const isPicked = plan.occurrences.some(({ start, end }) => start === option.start && end === option.end);
    if (plan.state !== 'confirmed' || !isPicked) throw error;
    return plan;
  }
}

type OptionProps = { plan: Plan; option: PlanOption };

export function PickButton({ plan, option }: OptionProps) {
  const { t } = useTranslation();
  const formats = useFormats();
  const pick = usePlanAction(plan.id, (_, query) => pickOption(plan.id, option, query), {
    onSuccess() {
      // The date takes the poll's place at the top of the page, which may have been scrolled down.
      scrollTo(0, 0);
      toast({ title: t('polls.picked') });
    },
  });
  return (
    <ConfirmButton
      title={t('polls.pick_title')}
      description={t('polls.pick_hint', { when: describeOption(formats, option) })}
      detail={<PlanConflicts plan={plan} dates={[[timeOfOption(formats, option)]]} />}
      action={t('polls.pick_confirm')}
      variant="primary"
      onConfirm={() => pick.mutate()}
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
    preview: (optionId) => [
      patch(planQuery(id), (shown) => ({ ...shown, options: shown.options.filter((one) => one.id !== optionId) })),
    ],
  });
  return (
    <Confirm
      title={t('polls.remove_title')}
      description={t('polls.remove_hint', { when })}
      action={t('common.remove')}
      onConfirm={() => remove.mutate(option.id)}
    >
      {(ask) => <IconButton icon={Trash2} label={t('polls.remove', { when })} onClick={ask} />}
    </Confirm>
  );
}
