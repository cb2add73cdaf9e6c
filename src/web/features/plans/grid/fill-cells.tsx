import { useMemo } from 'react';
import type { DatedInterval } from '#core/plans/grid/cells.ts';
import { timeOfCell } from '#core/plans/grid/cells.ts';
import { FillFromFile } from '../polls/following/fill-from-file.tsx';
import { isPainted, type Marks } from './marks.ts';

interface FillCellsProps {
  grid: { stepMinutes: number };
  cells: readonly DatedInterval[];
  marks: Marks;
  onPaint: (marks: Marks) => void;
}

/** Paints a guest's grid from their calendar file. */
export function FillCells({ grid: { stepMinutes }, cells, marks, onPaint }: FillCellsProps) {
  const times = useMemo(() => cells.map((cell) => timeOfCell({ stepMinutes }, cell)), [cells, stepMinutes]);

  function fill(areFree: boolean[], keepsAnswers: boolean): void {
    const filled = cells.map(({ start }, index) => [start, areFree[index] ? 'yes' : 'no'] as const);
    onPaint(new Map(filled.filter(([start]) => !keepsAnswers || !isPainted(marks.get(start)))));
  }

  return <FillFromFile times={times} hasAnswers={[...marks.values()].some(isPainted)} onFill={fill} />;
}
