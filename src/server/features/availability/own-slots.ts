import type { SlotMarking } from '#core/availability/day-view.ts';
import type { Schedule } from '#core/availability/schedule.ts';
import { slice } from '#core/availability/timeline.ts';
import { type RatedSlot, type View, viewSchedule } from '#core/availability/view.ts';
import type { Instant } from '#core/time/instant.ts';
import { hullOf, type Interval, without } from '#core/time/interval.ts';

/** A person's own slots, with what they need to change or clear a mark. Computed on demand, like `view.slots`. */
export function slotsWithMarks(view: View, schedule: Schedule, now: Instant) {
  return (): (RatedSlot & SlotMarking)[] => {
    const slots = view.slots();
    const ranges = schedule.marks.filter(({ isSlot }) => !isSlot);
    // A mark or note that later ranges cover entirely has no effect, so it is not offered for editing.
    const isStanding = (own: Interval & { setAt: Instant }) =>
      without(
        [own],
        ranges.filter(({ setAt }) => setAt > own.setAt),
      ).length > 0;
    const marks = schedule.marks.filter((mark) => mark.isSlot && isStanding(mark));
    const markAt = new Map(marks.map((mark) => [mark.start, mark]));
    const noteAt = new Map(schedule.notes?.filter(isStanding).map(({ start, note }) => [start, note]));
    const unmarked = slots.some(({ start }) => markAt.has(start))
      ? viewSchedule({ ...schedule, marks: ranges }, 'owner', hullOf(slots), now).intervals
      : [];
    return slots.map((slot) => {
      const mark = markAt.get(slot.start);
      const marking = mark && { mark: mark.status, beneath: slice(unmarked, slot) };
      return { ...slot, ...marking, ownNote: noteAt.get(slot.start) };
    });
  };
}
