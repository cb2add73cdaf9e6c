import type { ComponentProps } from 'react';
import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import { lapsesAt } from '#core/plans/options.ts';
import { type Interval, overlaps } from '#core/time/interval.ts';
import { parseEnds } from '#web/lib/api/instants.ts';
import { useNow } from '#web/lib/use-now.ts';
import { Button } from '#web/ui/button.tsx';
import { usePick } from '../polls/use-pick.ts';
import { isPainted, marksOfSpans } from './marks.ts';
import type { RatedTime } from './use-best-times.ts';
import type { GridView } from './view.ts';

type SetTimeProps = ComponentProps<typeof Button> & { plan: Plan; view: GridView; time: RatedTime };

/** The owner goes to their own plan whatever they have painted, although the results list them as missing. */
function overrulesMe({ isOwner, hasVoted, grid }: Plan, view: GridView, time: Interval): boolean {
  if (!isOwner || !hasVoted) return false;
  const cells = view.cells.filter((cell) => overlaps(cell, time));
  const marks = marksOfSpans(cells, grid?.mySpans ?? []);
  return cells.some(({ start }) => !isPainted(marks.get(start)));
}

/** Makes the plan in one tap. It always stands beside the time, and the names of those who would miss it. */
export function SetTime({ plan, view, time: rated, children, ...button }: SetTimeProps) {
  const { t } = useTranslation();
  const time = parseEnds(rated);
  const pick = usePick(plan, overrulesMe(plan, view, time) ? t('polls.host_comes') : undefined);
  const now = useNow();
  const firstDate = view.hours ? null : view.cells.find((cell) => overlaps(cell, time))?.date;
  if (!plan.isHost || lapsesAt({ ...time, firstDate }) <= now) return null;
  const label = children ? t('grid.set_named', { when: view.say(time) }) : undefined;
  const set = () => pick.mutate({ start: rated.start, end: rated.end });
  return (
    <Button {...button} aria-label={label} isBusy={pick.isPending} onClick={set}>
      {children ?? t(view.hours ? 'grid.set_time' : 'polls.pick')}
    </Button>
  );
}
