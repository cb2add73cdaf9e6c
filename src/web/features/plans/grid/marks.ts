import type { Vote } from '#core/plans/plan.ts';
import type { Instant } from '#core/time/instant.ts';
import type { Interval } from '#core/time/interval.ts';
import { formatEnds, parseEnds } from '#web/lib/api/instants.ts';

/** What was done to some cells, by the start of each. Null gives a cell back to my calendar. */
export type Marks = ReadonlyMap<Instant, Vote | null>;

export const markAll = (cells: readonly Interval[], vote: Vote | null): Marks =>
  new Map(cells.map(({ start }) => [start, vote]));

export function marksOfSpans(
  cells: readonly Interval[],
  spans: readonly { start: string; end: string; vote: Vote | null }[],
) {
  const marks = new Map<Instant, Vote | null>();
  for (const { start, end, vote } of spans.map(parseEnds))
    for (const cell of cells) if (start <= cell.start && cell.start < end) marks.set(cell.start, vote);
  return marks;
}

/** Cells that touch and have the same mark make one run. */
export function runsOf(cells: readonly Interval[], marks: Marks) {
  const runs: (Interval & { vote: Vote | null })[] = [];
  for (const { start, end } of cells) {
    const [vote, last] = [marks.get(start), runs.at(-1)];
    if (last?.end === start && last.vote === vote) last.end = end;
    else if (vote !== undefined) runs.push({ start, end, vote });
  }
  return runs;
}

export const changesOf = (cells: readonly Interval[], marks: Marks) =>
  runsOf(cells, marks).map((run) => ({ ...formatEnds(run), vote: run.vote }));

export const layered = (below: Marks, above: Marks): Marks => new Map([...below, ...above]);

export const isPainted = (vote: Vote | null | undefined) => vote === 'yes' || vote === 'if_need_be';
