import clsx from 'clsx';
import { t } from 'i18next';
import { CheckCheck } from 'lucide-react';
import type { CommonTime } from '#core/availability/common-time.ts';
import type { Slot } from '#core/availability/slots.ts';
import type { PlainDate } from '#core/time/plain-date.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import type { CommonTimes } from './use-overlay.ts';

export function whoIsFree({ freeIds, isEveryone }: CommonTime, total: number): string {
  if (!isEveryone) return t('grid.count', { count: freeIds.length + 1, total });
  return total === 2 ? t('overlay.both_free') : t('overlay.all_free', { total });
}

/** The nearer a count is to the best of its page, the deeper its green. */
function warmthOf(count: number, most: number): string {
  if (count === most) return 'bg-(--heat-3)';
  return count >= most * 0.75 ? 'bg-(--heat-2)' : 'bg-(--heat-1)';
}

/** Fills its parent with two ticks if everyone is free in a slot, or with the number who are if only some are. */
export function CommonMark({ common, slot }: { common: CommonTimes; slot: Slot }) {
  const time = common.in(slot);
  if (!time) return null;
  const count = time.freeIds.length + 1;
  return (
    <span
      className={clsx(
        'absolute inset-0 grid place-content-center rounded-[0.5rem] font-bold text-xs/none',
        time.isEveryone ? 'bg-success text-card' : warmthOf(count, common.most),
      )}
    >
      {time.isEveryone ? <CheckCheck className="size-3.5" strokeWidth={3} /> : count}
    </span>
  );
}

/** What a day's marks say, for a screen reader. */
export function CommonWords({ common, date }: { common: CommonTimes; date: PlainDate }) {
  const formats = useFormats();
  return (
    <span className="sr-only">
      {common.on(date).map((time) => `, ${formats.times(time)} ${whoIsFree(time, common.total)}`)}
    </span>
  );
}
