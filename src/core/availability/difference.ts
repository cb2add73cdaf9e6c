import { mapInSteps, type Steps } from '../steps.ts';
import { hullOf, type Interval } from '../time/interval.ts';
import type { Timeline } from './timeline.ts';
import type { View } from './view.ts';

/** The shortest span outside which two views of one range are the same, or undefined if they are the same throughout. */
export function* spanOfDifference(before: View, after: View): Steps<Interval | undefined> {
  const [old, fresh] = [yield* detailsOf(before), yield* detailsOf(after)];
  const changed = [
    ...missingFrom(old, fresh),
    ...missingFrom(fresh, old),
    ...changesIn(before.intervals, after.intervals),
  ];
  return changed.length > 0 ? hullOf(changed) : undefined;
}

/** A view in which nothing is known lists no slots, which says the same as listing them as unknown. */
function* detailsOf(view: View): Steps<Map<string, Interval>> {
  const slots = (yield* view.slots()).filter(({ status, note }) => status !== 'unknown' || note);
  return new Map(yield* mapInSteps([...view.notes, ...slots], (item) => [JSON.stringify(item), item] as const));
}

function missingFrom(keyed: Map<string, Interval>, others: Map<string, Interval>): Interval[] {
  return [...others].flatMap(([key, item]) => (keyed.has(key) ? [] : item));
}

/** Both timelines must fill the same range. The result is empty, or one interval from the first change to the last. */
function changesIn(before: Timeline, after: Timeline): Interval[] {
  let span: Interval | undefined;
  for (let [i, j] = [0, 0]; ; ) {
    const [old, fresh] = [before[i], after[j]];
    if (!old || !fresh) return span ? [span] : [];
    const end = Math.min(old.end, fresh.end);
    if (old.status !== fresh.status) span = { start: span?.start ?? Math.max(old.start, fresh.start), end };
    if (old.end === end) i++;
    if (fresh.end === end) j++;
  }
}
