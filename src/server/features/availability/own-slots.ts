import type { SlotMarking } from '#core/availability/day-view.ts';
import type { Schedule } from '#core/availability/schedule.ts';
import { slice } from '#core/availability/timeline.ts';
import { type RatedSlot, type View, viewSchedule } from '#core/availability/view.ts';
import { mapInSteps, type Steps } from '#core/steps.ts';
import type { Instant } from '#core/time/instant.ts';
import { hullOf, type Interval, without } from '#core/time/interval.ts';

/** A person's own slots, with what they need to change or clear a mark. */
export function* slotsWithMarks(view: View, schedule: Schedule, now: Instant): Steps<(RatedSlot & SlotMarking)[]> {
  const slots = yield* view.slots();
  const ranges = schedule.marks.filter(({ isSlot }) => !isSlot);
  const markAt = new Map(schedule.marks.filter(({ isSlot }) => isSlot).map((mark) => [mark.start, mark]));
  const noteAt = new Map(schedule.notes?.map((note) => [note.start, note]));
  // A mark or note that later ranges cover entirely has no effect, so it is not offered for editing.
  const ifStanding = <Own extends Interval & { setAt: Instant }>(own: Own | undefined) => {
    const later = own ? ranges.filter(({ setAt }) => setAt > own.setAt) : [];
    return own && without([own], later).length > 0 ? own : undefined;
  };
  const marked = slots.filter(({ start }) => markAt.has(start));
  const unmarked =
    marked.length > 0
      ? (yield* viewSchedule({ ...schedule, marks: ranges }, 'owner', hullOf(marked), now)).intervals
      : [];
  return yield* mapInSteps(slots, (slot) => {
    const mark = ifStanding(markAt.get(slot.start));
    const marking = mark && { mark: mark.status, beneath: slice(unmarked, slot) };
    return { ...slot, ...marking, ownNote: ifStanding(noteAt.get(slot.start))?.note };
  });
}
