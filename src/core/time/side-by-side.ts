import type { Interval } from './interval.ts';

interface Lane {
  lane: number;
  /** The number of lanes that share the width. */
  lanes: number;
}

/** Gives overlapping items lanes of their own. An item that overlaps nothing keeps the whole width. */
export function sideBySide<Item extends Interval>(items: readonly Item[]): (Item & Lane)[] {
  const clusters: { laneEnds: number[]; placed: (Item & { lane: number })[] }[] = [];
  for (const item of items.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    const open = clusters.findLast(({ laneEnds }) => laneEnds.some((end) => end > item.start));
    const cluster = open ?? { laneEnds: [], placed: [] };
    if (!open) clusters.push(cluster);
    const free = cluster.laneEnds.findIndex((end) => end <= item.start);
    const lane = free < 0 ? cluster.laneEnds.length : free;
    cluster.laneEnds[lane] = item.end;
    cluster.placed.push({ ...item, lane });
  }
  return clusters.flatMap(({ laneEnds, placed }) => placed.map((item) => ({ ...item, lanes: laneEnds.length })));
}
