import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import type { BestTimes } from '#contract/plans/grid.ts';
import { type Interval, overlaps } from '#core/time/interval.ts';
import { useNow } from '#web/lib/use-now.ts';
import { Board } from './board.tsx';
import type { Look } from './cell.tsx';
import type { GridView } from './view.ts';

const SHADES = ['bg-(--heat-1)', 'bg-(--heat-2)', 'bg-(--heat-3)'];

/** The darkest shade is kept for a time at which everyone is free. */
function toneOf(yes: number, ifNeedBe: number, answered: number): string {
  if (yes === answered) return 'bg-success text-card';
  if (yes === 0) return ifNeedBe > 0 ? 'tone-amber' : 'cell-empty';
  const share = (yes + ifNeedBe / 2) / answered;
  return SHADES[Math.min(Math.floor(share * SHADES.length), SHADES.length - 1)] ?? '';
}

interface HeatMapProps {
  view: GridView;
  heat: Pick<BestTimes, 'answered' | 'cells'>;
  /** It gets an outline. */
  lit?: Interval;
  onChoose: (cell: Interval) => void;
}

/** Each block has its count, so that nothing rests on a shade. "4+1" is four who are free, and one if need be. */
export function HeatMap({ view, heat: { answered, cells }, lit, onChoose }: HeatMapProps) {
  const { t } = useTranslation();
  const now = useNow();
  const looks = useMemo(() => {
    const known = new Map<string, Look>();
    return view.cells.map((_, index) => {
      const [yes = 0, ifNeedBe = 0] = [cells.yes[index], cells.ifNeedBe[index]];
      const text = `${yes || ''}${ifNeedBe ? `+${ifNeedBe}` : ''}`;
      const look = known.get(text) ?? {
        text,
        tone: toneOf(yes, ifNeedBe, answered || 1),
        isEmpty: text === '',
        words: [
          t('grid.free_of', { count: yes, total: answered }),
          ifNeedBe && t('polls.tally.if_need_be', { total: ifNeedBe }),
        ]
          .filter(Boolean)
          .join(', '),
      };
      known.set(text, look);
      return look;
    });
  }, [view.cells, cells, answered, t]);

  function lookOf(index: number): Look {
    const cell = view.cells[index] ?? { start: 0, end: 0 };
    return { tone: '', words: '', ...looks[index], isLit: lit && overlaps(cell, lit), isPast: cell.end <= now };
  }

  function tap(index: number): void {
    const cell = view.cells[index];
    if (cell && cell.end > now) onChoose(cell);
  }

  return <Board label={t('polls.grid')} keysHint={t('grid.heat_keys')} {...{ view, lookOf }} onTap={tap} />;
}
