import type { AvailabilitySlot } from '#contract/availability/availability.ts';
import type { Seen } from '#contract/values.ts';
import type { DayView, ViewedSlot } from '#core/availability/day-view.ts';
import { summarize } from '#core/availability/slots.ts';
import { type MarkStatus, toApiStatus } from '#core/availability/status.ts';
import { slice, type Timeline } from '#core/availability/timeline.ts';
import { type DateSpan, instantsOf } from '#core/time/calendar-page.ts';
import { useAccount } from '#web/features/accounts/account.tsx';
import { patch } from '#web/lib/api/cache.ts';
import { send } from '#web/lib/api/client.ts';
import { formatEnds } from '#web/lib/api/instants.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { prepareUndo } from './marks/undo-slots.ts';
import { type MarkingOptions, useMarking } from './marks/use-marking.ts';
import { parseTimeline } from './parse-availability.ts';
import { availabilityQuery } from './queries.ts';

export interface SlotOnScreen {
  slot: ViewedSlot;
  day: DayView;
  /** The span on screen, where a mark appears at once. */
  shown: DateSpan;
}

interface SlotChange {
  /** `null` clears the mark. Left out, only the note changes. */
  status?: MarkStatus | null;
  /** Left out, the note stays as it is, even if another device has changed it since this page was loaded. */
  note?: string;
  /** From the slot's dialog. That form must see the slot as the server has it, so its change gets no preview. */
  seen?: Seen;
}

/** What one of my slots would be without its mark. */
export const beneathOf = (slot: ViewedSlot, day: DayView) => slot.beneath ?? slice(day.blocks, slot);

export const formatTimeline = (timeline: Timeline) =>
  timeline.map((part) => ({ ...formatEnds(part), ...toApiStatus(part.status) }));

/** The slot as the server will give it once it has this mark and this note. */
export function previewOf(
  slot: ViewedSlot,
  beneath: Timeline,
  status: MarkStatus | null,
  note = slot.ownNote,
): AvailabilitySlot {
  return {
    date: slot.date,
    slot: slot.slot,
    ...formatEnds(slot),
    ...toApiStatus(status ?? summarize(beneath, slot)),
    mark: status ?? undefined,
    ownNote: note || undefined,
    beneath: formatTimeline(beneath),
  };
}

/** One of my slots, what it would be without its mark, and the way to change it. */
export function useMarkSlot({ slot, day, shown }: SlotOnScreen, options?: MarkingOptions) {
  const query = availabilityQuery(useAccount().user.id, instantsOf(useFormats().zone, shown));
  const { mark, ...state } = useMarking(options);
  const beneath = beneathOf(slot, day);
  const unmarked = summarize(beneath, slot);
  const which = { date: slot.date, slot: slot.slot };

  function change({ status, note, seen }: SlotChange): void {
    const { undoId, takeBack } = prepareUndo(status);
    const body = { ...which, status, note, keepsNote: note === undefined, undoId, seen };
    mark({
      status,
      times: [slot],
      slotKey: `${slot.date} ${slot.slot}`,
      day: day.date,
      before: beneath,
      async write() {
        const saved = await send('PUT /api/availability/slots', { body });
        // This page may be out of date, so use the server's account of what the mark hides.
        return { takeBack, beneath: saved.beneath && parseTimeline(saved.beneath) };
      },
      // The preview goes first in the list, because the first slot with these times is the one that is shown.
      preview: () =>
        status === undefined || seen
          ? []
          : [patch(query, (mine) => ({ ...mine, slots: [previewOf(slot, beneath, status, note), ...mine.slots] }))],
    });
  }
  return { beneath, unmarked, change, ...state };
}
