import { useTranslation } from 'react-i18next';
import { Choice } from '#web/ui/choice.tsx';
import type { Brush, Shift } from './rota-draft.ts';

const TINTS = 5;
const DAY_OFF = '';

export const tintOf = (index: number) => ({ background: `var(--tint-${(index % TINTS) + 1})` });

export function ShiftTag({ shifts, id }: { shifts: Shift[]; id: Brush }) {
  const { t } = useTranslation();
  const index = shifts.findIndex((shift) => shift.id === id);
  return (
    <span
      style={id ? tintOf(index) : undefined}
      className="block h-6 truncate rounded-sm bg-wash px-0.5 text-2xs leading-6 sm:text-xs"
    >
      {id ? shifts[index]?.name : <span className="sr-only">{t('rota.day_off')}</span>}
    </span>
  );
}

export interface BrushProps {
  brush: Brush;
  onBrush: (brush: Brush) => void;
}

/** Chooses the brush: the shift, or day off, that a tap puts on a day. */
export function BrushChoice({ shifts, brush, onBrush }: BrushProps & { shifts: Shift[] }) {
  const { t } = useTranslation();
  const ids = shifts.map(({ id }) => id);
  return (
    <Choice
      label={t('rota.brush')}
      showsLabel
      look="chips"
      options={[...ids, DAY_OFF]}
      value={brush ?? DAY_OFF}
      onChange={(id) => onBrush(id || null)}
    >
      {(id) => (
        <>
          {id && <span style={tintOf(ids.indexOf(id))} className="size-4 shrink-0 rounded-full" />}
          {id ? shifts[ids.indexOf(id)]?.name || t('rota.unnamed') : t('rota.day_off')}
        </>
      )}
    </Choice>
  );
}
