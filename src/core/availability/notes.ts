import { type Interval, without } from '../time/interval.ts';
import type { Note, Schedule } from './schedule.ts';

/**
 * The notes that friends can read, the one on top first. A later mark replaces the note of an earlier one where they
 * overlap, as it replaces its status. A note that stands alone is under no mark.
 */
export function standingNotes({ marks, notes = [] }: Schedule): Note[] {
  const latestFirst = marks.toSorted((a, b) => b.setAt - a.setAt);
  const onMarks = latestFirst.flatMap(({ start, end, note }, index) =>
    note ? without([{ start, end, note }], latestFirst.slice(0, index)) : [],
  );
  return [...notes, ...onMarks];
}

/** One entry for each text, from where it first applies to where it last does. */
export function gatherNotes(notes: readonly Note[]): Note[] {
  const spans = new Map<string, Interval>();
  for (const { start, end, note } of notes) {
    const span = spans.get(note) ?? { start, end };
    spans.set(note, { start: Math.min(span.start, start), end: Math.max(span.end, end) });
  }
  return [...spans].map(([note, span]) => ({ ...span, note }));
}
