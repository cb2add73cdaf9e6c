import { CalendarCheck, Trash2 } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import { Conflicts } from '#web/features/finder/conflicts.tsx';
import { describeTime } from '#web/features/finder/time-heading.tsx';
import { parseEnds } from '#web/lib/api/instants.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useNow } from '#web/lib/use-now.ts';
import { Button } from '#web/ui/button.tsx';
import { Confirm } from '#web/ui/confirm.tsx';
import { IconButton } from '#web/ui/icon-button.tsx';
import { invitedTo } from '../invited.ts';
import { usePick, useRemoveOption } from './use-poll.ts';
import type { PollOption } from './votes.ts';

export function HostActions({ plan, option, isLeading }: { plan: Plan; option: PollOption; isLeading: boolean }) {
  const { t } = useTranslation();
  const time = parseEnds(option);
  const when = describeTime(useFormats(), time);
  const isAhead = time.start > useNow();
  const pick = usePick(plan);
  const remove = useRemoveOption(plan);
  return (
    <div className="flex items-center justify-end gap-1">
      {plan.options.length > 1 && (
        <Confirm
          title={t('polls.remove_title')}
          description={t('polls.remove_hint', { when })}
          action={t('common.remove')}
          onConfirm={() => remove.mutate(option.id)}
        >
          {(ask) => <IconButton icon={Trash2} label={t('polls.remove', { when })} onClick={ask} />}
        </Confirm>
      )}
      {isAhead && (
        <Confirm
          title={t('polls.pick_title')}
          description={t('polls.pick_hint', { when })}
          detail={<Conflicts invited={invitedTo(plan)} dates={[[time]]} />}
          action={t('polls.pick_confirm')}
          variant="primary"
          onConfirm={() => pick.mutate(option.id)}
        >
          {(ask) => (
            <Button
              variant={isLeading ? 'primary' : 'quiet'}
              icon={CalendarCheck}
              isBusy={pick.isPending}
              onClick={ask}
            >
              {t('polls.pick')}
            </Button>
          )}
        </Confirm>
      )}
    </div>
  );
}
