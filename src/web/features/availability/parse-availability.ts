import type { PersonAvailability } from '#contract/availability/availability.ts';
import type { OwnerSlot } from '#core/availability/day-view.ts';
import type { Note } from '#core/availability/schedule.ts';
import { fromApiStatus } from '#core/availability/status.ts';
import type { Timeline } from '#core/availability/timeline.ts';
import { parseEnds } from '#web/lib/api/instants.ts';

export function parseTimeline(intervals: PersonAvailability['intervals']): Timeline {
  return intervals.map((part) => ({
    start: Date.parse(part.start),
    end: Date.parse(part.end),
    status: fromApiStatus(part),
  }));
}

export const parseNotes = (notes: PersonAvailability['notes'] = []): Note[] => notes.map(parseEnds);

export function parseAvailability({ intervals, notes, slots }: PersonAvailability) {
  return {
    intervals: parseTimeline(intervals),
    notes: parseNotes(notes),
    slots: slots.map(
      (slot): OwnerSlot => ({
        ...parseEnds(slot),
        status: fromApiStatus(slot),
        beneath: slot.beneath && parseTimeline(slot.beneath),
      }),
    ),
  };
}
