import { useTranslation } from 'react-i18next';
import { type DayView, viewDay } from '#core/availability/day-view.ts';
import { isInYearAhead } from '#core/availability/horizon.ts';
import { markAfterTap } from '#core/availability/marking.ts';
import { SLOT_NAMES, type Slot, summarize } from '#core/availability/slots.ts';
import { filled, flatten, overlay } from '#core/availability/timeline.ts';
import { type DateSpan, instantsOf } from '#core/time/calendar-page.ts';
import { useAccount } from '#web/features/accounts/account.tsx';
import { patch } from '#web/lib/api/cache.ts';
import { send } from '#web/lib/api/client.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useToday } from '#web/lib/use-now.ts';
import { type Stroke, usePaint } from '#web/ui/paint.ts';
import { parseTimeline } from '../parse-availability.ts';
import { availabilityQuery } from '../queries.ts';
import { beneathOf, formatTimeline, previewOf } from '../use-mark-slot.ts';
import { prepareUndo } from './undo-slots.ts';
import { useMarking } from './use-marking.ts';

/** The key of a slot's cell. The key of a whole day's cell is its date. */
export const keyOfSlot = ({ date, slot }: Pick<Slot, 'date' | 'slot'>) => `${date} ${slot}`;

const isBetween = <Value extends string | number>(value: Value, a: Value, b: Value) =>
  (a <= value && value <= b) || (b <= value && value <= a);

/**
 * A stroke takes every date from one end to the other, and on each of them the slots from one end to the other. One that
 * begins on a date's number takes whole days. They all get the mark that a tap would give the slot where it began.
 */
function readStroke({ from, to }: Stroke, days: DayView[]) {
  const [firstDate = '', firstSlot] = from.split(' ');
  const [lastDate = '', lastSlot = firstSlot] = to.split(' ');
  const rankOf = (name?: string) => (SLOT_NAMES as readonly (string | undefined)[]).indexOf(name);
  const cells = days
    .filter(({ date }) => isBetween<string>(date, firstDate, lastDate))
    .flatMap((day) => day.slots.map((slot) => ({ slot, beneath: beneathOf(slot, day) })))
    .filter(({ slot }) => !firstSlot || isBetween(rankOf(slot.slot), rankOf(firstSlot), rankOf(lastSlot)));
  // Of a whole day, the evening decides, as it is the slot that most plans are for.
  const lead = cells.find(({ slot }) => slot.date === firstDate && slot.slot === (firstSlot ?? 'evening'));
  if (!lead) return undefined;
  const status = markAfterTap(lead.slot, summarize(lead.beneath, lead.slot));
  const timeline = flatten(cells.flatMap(({ slot, beneath }) => (status ? filled(slot, status) : beneath)));
  return { cells, status, timeline };
}

/** Lets a drag mark several of my slots. It gives the days as they would be after the stroke that is under way. */
export function useSlotPainting(days: DayView[], shown: DateSpan) {
  const { t } = useTranslation();
  const { zone } = useFormats();
  const today = useToday();
  const query = availabilityQuery(useAccount().user.id, instantsOf(zone, shown));
  const { mark } = useMarking();
  const markable = days.filter(({ date }) => isInYearAhead(date, today));

  const { ref, stroke } = usePaint((finished) => {
    const read = readStroke(finished, markable);
    if (!read) return;
    const { cells, status, timeline } = read;
    const times = cells.map(({ slot }) => slot);
    const { undoId, takeBack } = prepareUndo(status, { isEasySlip: true });
    const body = { slots: times.map(({ date, slot }) => ({ date, slot })), status, keepsNote: true, undoId };
    const previews = cells.map(({ slot, beneath }) => previewOf(slot, beneath, status));
    mark({
      status,
      times,
      summary: t(`marks.painted_${status === 'available' ? 'free' : status ? 'busy' : 'clear'}`, {
        count: times.length,
      }),
      write: () => send('PUT /api/availability/slots/many', { body }).then(() => ({ takeBack })),
      preview: () => [
        patch(query, (mine) => ({
          ...mine,
          slots: [...previews, ...mine.slots],
          intervals: formatTimeline(overlay(parseTimeline(mine.intervals), timeline)),
        })),
      ],
    });
  });

  const wet = stroke && readStroke(stroke, markable);
  if (!wet) return { ref, days, wetKeys: undefined };
  const wetKeys = new Set(wet.cells.map(({ slot }) => keyOfSlot(slot)));
  const repaint = ({ date, blocks, slots }: DayView) =>
    viewDay(zone, date, {
      intervals: overlay(blocks, wet.timeline),
      slots: slots.filter((slot) => !wetKeys.has(keyOfSlot(slot))),
      notes: [],
    });
  return { ref, days: days.map(repaint), wetKeys };
}
