import type { Instant } from '#core/time/instant.ts';
import { overlaps } from '#core/time/interval.ts';
import { MOST_BEST_TIMES } from '../limits.ts';
import { lapsesAt } from '../options.ts';
import type { Participant, Vote } from '../plan.ts';
import { cellsOf, type Grid, type GridTime, type Stretch, timesIn } from './cells.ts';
import { INKS, type Painting, voteOver } from './painting.ts';

export interface Heat {
  /** How many have painted each cell. */
  cells: { yes: number[]; ifNeedBe: number[] };
  /** Every time that suits somebody, best first. */
  ranked: GridTime[];
}

/**
 * How many paintings have one of `inks` in each cell, and throughout the time that starts in it. Each is read once,
 * backwards, keeping track of how far those inks reach. So a long plan takes no longer to rank than a short one.
 */
function count(paintings: Painting[], inks: string[], neededUntil: Uint16Array) {
  const size = neededUntil.length;
  const [inCell, fromCell, isCounted] = [new Uint16Array(size), new Uint16Array(size), new Uint8Array(128)];
  for (const ink of inks) isCounted[ink.charCodeAt(0)] = 1;
  for (const painting of paintings) {
    let reach = size;
    for (let index = size - 1; index >= 0; index--) {
      const counts = isCounted[painting.charCodeAt(index)] ?? 0;
      if (!counts) reach = index;
      inCell[index] = (inCell[index] ?? 0) + counts;
      fromCell[index] = (fromCell[index] ?? 0) + Number((neededUntil[index] ?? 0) <= reach);
    }
  }
  return { inCell: [...inCell], during: ({ from }: Stretch) => fromCell[from] ?? 0 };
}

/** The order is that of a poll's options: the most yeses, then the most "if need be", then the soonest. */
export function heatOf(grid: Grid, paintings: Painting[]): Heat {
  const times = timesIn(grid);
  const neededUntil = new Uint16Array(cellsOf(grid).length);
  for (const { from, to } of times) neededUntil[from] = to;
  const free = count(paintings, [INKS.yes, INKS.calendar], neededUntil);
  const able = count(paintings, [INKS.yes, INKS.calendar, INKS.if_need_be], neededUntil);
  const ranked = times
    .filter((time) => able.during(time) > 0)
    .sort((a, b) => free.during(b) - free.during(a) || able.during(b) - able.during(a) || a.start - b.start);
  const ifNeedBe = able.inCell.map((all, index) => all - (free.inCell[index] ?? 0));
  return { cells: { yes: free.inCell, ifNeedBe }, ranked };
}

/** The best times that are still ahead. One that overlaps a better one is left out, or one free afternoon would fill the list. */
export function bestTimesOf({ ranked }: Heat, now: Instant): GridTime[] {
  const best: GridTime[] = [];
  for (const time of ranked) {
    if (best.length === MOST_BEST_TIMES) break;
    if (lapsesAt(time) > now && !best.some((better) => overlaps(better, time))) best.push(time);
  }
  return best;
}

export const paintingsOf = (people: Participant[]) => people.flatMap(({ painted }) => painted ?? []);

/** Someone who has not painted counts as a no, because nothing says that they are free. */
export function votersOver(people: Participant[], stretch: Stretch): Record<Vote, Participant[]> {
  const voters: Record<Vote, Participant[]> = { yes: [], if_need_be: [], no: [] };
  for (const one of people) voters[voteOver(one.painted ?? '', stretch)].push(one);
  return voters;
}
