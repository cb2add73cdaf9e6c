import type { Instant } from '#core/time/instant.ts';
import { overlaps } from '#core/time/interval.ts';
import { MOST_BEST_TIMES } from '../limits.ts';
import { lapsesAt } from '../options.ts';
import type { Participant, Vote } from '../plan.ts';
import { cellsOf, type Grid, type GridTime, type Stretch, timesIn } from './cells.ts';
import { type Painting, voteOfInk, voteOver } from './painting.ts';

export interface Heat {
  /** How many have painted each cell. */
  cells: { yes: number[]; ifNeedBe: number[] };
  /** Every time that suits somebody, best first. */
  ranked: GridTime[];
}

type Counters = Record<'yes' | 'if_need_be', Uint16Array>;

function bump(counts: Uint16Array, index: number): void {
  counts[index] = (counts[index] ?? 0) + 1;
}

/**
 * Counts one painting in each of its cells, and in each time that starts in one. It is read once, backwards, keeping
 * track of how far its answers reach. So a long plan takes no longer to rank than a short one.
 */
function count(painting: Painting, neededUntil: number[], inCell: Counters, fromCell: Counters): void {
  let [yesUntil, ableUntil] = [painting.length, painting.length];
  for (let index = painting.length - 1; index >= 0; index--) {
    const vote = voteOfInk(painting[index]);
    if (vote !== 'yes') yesUntil = index;
    if (vote === 'no') ableUntil = index;
    else bump(inCell[vote], index);
    const until = neededUntil[index] ?? Infinity;
    if (until <= ableUntil) bump(until <= yesUntil ? fromCell.yes : fromCell.if_need_be, index);
  }
}

/** The order is that of a poll's options: the most yeses, then the most "if need be", then the soonest. */
export function heatOf(grid: Grid, paintings: Painting[]): Heat {
  const [times, size] = [timesIn(grid), cellsOf(grid).length];
  const neededUntil = Array<number>(size).fill(Infinity);
  for (const { from, to } of times) neededUntil[from] = to;
  const counters = () => ({ yes: new Uint16Array(size), if_need_be: new Uint16Array(size) });
  const [inCell, fromCell] = [counters(), counters()];
  for (const painting of paintings) count(painting, neededUntil, inCell, fromCell);
  const ranked = times
    .map((time) => ({ time, yes: fromCell.yes[time.from] ?? 0, ifNeedBe: fromCell.if_need_be[time.from] ?? 0 }))
    .filter(({ yes, ifNeedBe }) => yes + ifNeedBe > 0)
    .sort((a, b) => b.yes - a.yes || b.ifNeedBe - a.ifNeedBe || a.time.start - b.time.start)
    .map(({ time }) => time);
  return { cells: { yes: [...inCell.yes], ifNeedBe: [...inCell.if_need_be] }, ranked };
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
