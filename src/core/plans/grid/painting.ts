import type { Interval } from '#core/time/interval.ts';
import type { Vote } from '../plan.ts';
import { cellsOf, type Grid, type Stretch } from './cells.ts';

/**
 * One person's answer to a grid, with one of the `INKS` for each cell. A list of spans could take a hundred times
 * the room, and its size would be up to whoever paints.
 */
export type Painting = string;

/** `no` is kept only while the answer follows a calendar, which must then leave that cell alone. */
export const INKS = { blank: '.', yes: 'y', if_need_be: 'm', no: 'n', calendar: 'c' } as const;

function voteOfInk(ink: string | undefined): Vote {
  if (ink === INKS.yes || ink === INKS.calendar) return 'yes';
  return ink === INKS.if_need_be ? 'if_need_be' : 'no';
}

export const blankPainting = (grid: Grid): Painting => INKS.blank.repeat(cellsOf(grid).length);

/** The weakest answer in the stretch. Someone who can come to only a part of it cannot come. */
export function voteOver(painting: Painting, { from, to }: Stretch): Vote {
  let weakest: Vote = 'yes';
  for (let index = from; index < to; index++) {
    const vote = voteOfInk(painting[index]);
    if (vote === 'no') return vote;
    if (vote === 'if_need_be') weakest = vote;
  }
  return weakest;
}

export interface PaintedSpan extends Interval {
  vote: Vote;
  isByCalendar: boolean;
}

/** Cells that touch and have the same ink make one span. */
export function spansOf(grid: Grid, painting: Painting): PaintedSpan[] {
  const spans: PaintedSpan[] = [];
  for (const [index, { start, end }] of cellsOf(grid).entries()) {
    const [ink, last] = [painting[index] ?? INKS.blank, spans.at(-1)];
    if (ink === INKS.blank) continue;
    if (last?.end === start && painting[index - 1] === ink) last.end = end;
    else spans.push({ start, end, vote: voteOfInk(ink), isByCalendar: ink === INKS.calendar });
  }
  return spans;
}
