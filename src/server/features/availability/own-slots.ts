import type { SlotMarking } from '../../../core/availability/day-view.ts';
import type { Schedule } from '../../../core/availability/schedule.ts';
import { slice } from '../../../core/availability/timeline.ts';
import { type RatedSlot, type View, viewSchedule } from '../../../core/availability/view.ts';
import type { Instant } from '../../../core/time/instant.ts';
import { hullOf, without } from '../../../core/time/interval.ts';
import type { PlacedMark } from './placed-marks.ts';

type MarkedSchedule = Omit<Schedule, 'marks'> & { marks: PlacedMark[] };

/** A person's own slots, with what they need to change a mark or take it back. Like `view.slots`, it works on demand. */
export function slotsWithMarks(view: View, schedule: MarkedSchedule, now: Instant) {
  return (): (RatedSlot & SlotMarking)[] => {
    const slots = view.slots();
    const ranges = schedule.marks.filter(({ isSlot }) => !isSlot);
    // A slot's mark that a later range covers has no effect, so it is not offered as something to change.
    const laterThan = (mark: PlacedMark) => ranges.filter((range) => range.setAt > mark.setAt);
    const standing = schedule.marks.filter((mark) => mark.isSlot && without([mark], laterThan(mark)).length > 0);
    const markAt = new Map(standing.map((mark) => [mark.start, mark]));
    const noteAt = new Map(schedule.notes?.map(({ start, note }) => [start, note]));
    const unmarked = slots.some(({ start }) => markAt.has(start))
      ? viewSchedule({ ...schedule, marks: ranges }, 'owner', hullOf(slots), now).intervals
      : [];
    return slots.map((slot) => {
      const mark = markAt.get(slot.start);
      if (!mark) return { ...slot, ownNote: noteAt.get(slot.start) };
      const beneath = slice(unmarked, slot);
      return { ...slot, mark: mark.status, markedAt: mark.setAt, beneath, ownNote: mark.note ?? undefined };
    });
  };
}
