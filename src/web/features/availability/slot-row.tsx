import clsx from 'clsx';
import { CloudSun, MoonStar, Pencil, Sunrise } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ViewedSlot } from '#core/availability/day-view.ts';
import { hiddenBy, markAfterTap } from '#core/availability/marking.ts';
import { slice } from '#core/availability/timeline.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { IconButton } from '#web/ui/icon-button.tsx';
import { describeHidden } from './marks/hidden-times.tsx';
import { SlotDialog } from './slot-dialog.tsx';
import { StatusBadge } from './status.tsx';
import { type SlotOnScreen, useMarkSlot } from './use-mark-slot.ts';

const ICONS = { morning: Sunrise, afternoon: CloudSun, evening: MoonStar };
const ROW = 'flex min-h-13 min-w-0 grow flex-wrap items-center gap-x-3 gap-y-0.5 py-1.5 text-left';

function SlotSummary({ slot }: { slot: ViewedSlot }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const Icon = ICONS[slot.slot];
  return (
    <>
      <Icon className="size-5 shrink-0 text-subtle max-[22rem]:hidden" />
      <span className="grow basis-20">
        <span className="block font-semibold leading-tight">{t(`slots.${slot.slot}`)}</span>
        <span className="block text-subtle text-xs">{formats.times(slot)}</span>
      </span>
      <StatusBadge status={slot.status} />
      {slot.note && <span className="w-full text-sm">{t('calendar.quoted', { note: slot.note })}</span>}
    </>
  );
}

export function SlotRow({ slot }: { slot: ViewedSlot }) {
  return (
    <li className={ROW}>
      <SlotSummary slot={slot} />
    </li>
  );
}

/** One tap marks the slot, and the next clears the mark. The pencil opens the other statuses and the note. */
export function EditableSlotRow(onScreen: SlotOnScreen) {
  const { t } = useTranslation();
  const formats = useFormats();
  const [isEditing, setEditing] = useState(false);
  const { slot, day } = onScreen;
  const { beneath, unmarked, change } = useMarkSlot(onScreen);
  const tap = () => change({ status: markAfterTap(slot, unmarked) });
  // Only the parts that show the mark's status hide anything. A later booking shows through the mark.
  const open = slice(day.blocks, slot).filter(({ status }) => status === slot.mark);
  const hidden = hiddenBy(slot.mark, open, beneath);
  return (
    <li className="flex items-center gap-1">
      <button
        type="button"
        aria-live="polite"
        onClick={tap}
        className={clsx(ROW, '-mx-1 rounded-md px-1 hover:bg-inset')}
      >
        <SlotSummary slot={slot} />
        {hidden.length > 0 && (
          <span className="w-full text-subtle text-xs">{describeHidden(formats, hidden, day.date)}</span>
        )}
      </button>
      <IconButton icon={Pencil} label={t(`marks.edit_${slot.slot}`)} onClick={() => setEditing(true)} />
      {isEditing && <SlotDialog {...onScreen} onClose={() => setEditing(false)} />}
    </li>
  );
}
