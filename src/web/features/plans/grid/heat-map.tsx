import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import type { BestTimes } from '#contract/plans/grid.ts';
import { type Interval, overlaps } from '#core/time/interval.ts';
import { WARMTH } from '#web/features/availability/status.tsx';
import { useNow } from '#web/lib/use-now.ts';
import { Board } from './board.tsx';
import type { Look } from './cell.tsx';
import type { GridView } from './view.ts';

/** A column has no room for more, which only a crowd's counts need. */
const LONGEST_COUNT = 5;

/** Shades run up to the best cell and not up to everyone, or a crowd's map would be pale all over. */
function toneOf(yes: number, ifNeedBe: number, most: number): string {
  if (yes + ifNeedBe === 0) return 'cell-empty';
  if (yes === most) return 'bg-success text-card';
  return WARMTH[Math.floor((yes / most) * WARMTH.length)] ?? '';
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
    const most = Math.max(1, ...cells.yes);
    return view.cells.map((_, index) => {
      const [yes = 0, ifNeedBe = 0] = [cells.yes[index], cells.ifNeedBe[index]];
      const text = `${yes || ''}${ifNeedBe ? `+${ifNeedBe}` : ''}`;
      const look = known.get(text) ?? {
        text: text.length > LONGEST_COUNT ? `${yes}+` : text,
        tone: toneOf(yes, ifNeedBe, most),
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
