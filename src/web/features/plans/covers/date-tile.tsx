import type { PlainDate } from '#core/time/plain-date.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';

export const TILE = 'grid size-12 shrink-0 place-content-center rounded-md bg-card text-center shadow-card';

/** A leaf of a calendar. It only decorates, so the text beside it must give the date. */
export function DateTile({ day }: { day: PlainDate }) {
  const formats = useFormats();
  return (
    <span aria-hidden="true" className={TILE}>
      <span className="font-bold text-2xs/3.5 text-danger uppercase">{formats.date(day, 'shortMonth')}</span>
      <span className="font-bold text-foreground text-lg/5">{Number(day.slice(8))}</span>
    </span>
  );
}
