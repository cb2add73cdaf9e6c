import type { ComponentProps } from 'react';
import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import { parseEnds } from '#web/lib/api/instants.ts';
import { useNow } from '#web/lib/use-now.ts';
import { Button } from '#web/ui/button.tsx';
import { usePick } from '../polls/use-pick.ts';
import type { RatedTime } from './use-best-times.ts';
import type { GridView } from './view.ts';

type SetTimeProps = ComponentProps<typeof Button> & { plan: Plan; view: GridView; time: RatedTime };

/** Makes the plan in one tap. It always stands beside the time, and the names of those who would miss it. */
export function SetTime({ plan, view, time, children, ...button }: SetTimeProps) {
  const { t } = useTranslation();
  const pick = usePick(plan);
  const now = useNow();
  const { start, end } = time;
  if (!plan.isHost || Date.parse(start) <= now) return null;
  const label = children ? t('grid.set_named', { when: view.say(parseEnds(time)) }) : undefined;
  return (
    <Button {...button} aria-label={label} isBusy={pick.isPending} onClick={() => pick.mutate({ start, end })}>
      {children ?? t(view.hours ? 'grid.set_time' : 'polls.pick')}
    </Button>
  );
}
