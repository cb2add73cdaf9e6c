import { useTranslation } from 'react-i18next';
import type { Vote } from '#core/plans/plan.ts';
import { Button } from '#web/ui/button.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import type { Response } from '../calls.ts';
import { changesOf, isPainted, layered, type Marks, markAll, marksOfSpans } from './marks.ts';
import { Painter } from './painter.tsx';
import { useBestTimes } from './use-best-times.ts';
import { type GridProps, useGridView } from './view.ts';

export type Changes = NonNullable<Response['changes']>;

interface GuestTimesProps extends GridProps {
  /** Without one, the guest is new. */
  guestId?: string;
  changes: Changes;
  onChange: (changes: Changes) => void;
}

/** The painter with which a host gives the times that a guest told them. The form around it does the saving. */
export default function GuestTimes({ plan, grid, guestId, changes, onChange }: GuestTimesProps) {
  const { t } = useTranslation();
  const view = useGridView(grid);
  const { cells } = view;
  // The heat map of one person is their answer.
  const query = useBestTimes(plan, { among: guestId }, guestId !== undefined);
  const counts = query.data?.cells;
  const voteAt = (index: number): Vote => (counts?.yes[index] ? 'yes' : counts?.ifNeedBe[index] ? 'if_need_be' : 'no');
  const stored = new Map(guestId ? cells.map(({ start }, index) => [start, voteAt(index)]) : []);
  const touched = marksOfSpans(cells, changes);
  const marks = layered(stored, touched);
  const onPaint = (more: Marks) => onChange(changesOf(cells, layered(touched, more)));
  const hasPaint = [...marks.values()].some(isPainted);
  const painter = (
    <Painter
      label={t('guest_list.answer')}
      {...{ view, marks, onPaint }}
      hostZone={plan.timeZone}
      actions={
        <Button variant="quiet" onClick={() => onPaint(markAll(cells, 'no'))}>
          {t(hasPaint ? 'grid.clear' : 'grid.none')}
        </Button>
      }
    />
  );
  return guestId ? <Loaded query={query}>{() => painter}</Loaded> : painter;
}
