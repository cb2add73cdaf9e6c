import type { Steps } from '../steps.ts';
import { type Interval, without } from '../time/interval.ts';
import type { Mark, Note, Schedule } from './schedule.ts';

/**
 * The notes that friends can read. Where two overlap, the first in the list is shown. A later mark replaces an earlier
 * note as it replaces a status, except that marking a slot keeps the note on that slot.
 */
export function* standingNotes({ marks, notes = [] }: Schedule): Steps<Note[]> {
  const ranges = marks.filter(({ isSlot }) => !isSlot);
  const standing: Note[] = [];
  function* keepUncovered(noted: readonly Omit<Mark, 'status'>[], covers: readonly Mark[]): Steps<void> {
    for (const { start, end, note, setAt } of noted) {
      if (!note) continue;
      const later = covers.filter((mark) => mark.setAt > setAt);
      standing.push(...without([{ start, end, note }], later));
      yield;
    }
  }
  yield* keepUncovered(notes, ranges);
  yield* keepUncovered(
    ranges.toSorted((a, b) => b.setAt - a.setAt),
    marks,
  );
  return standing;
}

/** Merges notes that have the same text into one, which runs from their first start to their last end. */
export function gatherNotes(notes: readonly Note[]): Note[] {
  const spans = new Map<string, Interval>();
  for (const { start, end, note } of notes) {
    const span = spans.get(note) ?? { start, end };
    spans.set(note, { start: Math.min(span.start, start), end: Math.max(span.end, end) });
  }
  return [...spans].map(([note, span]) => ({ ...span, note }));
}
