import clsx from 'clsx';
import { useId } from 'react';
import { useTranslation } from 'react-i18next';
import { COVERED_LABEL, COVERING_INPUT } from '#web/ui/choice.tsx';

const BRUSHES = ['yes', 'if_need_be'] as const;
export type Brush = (typeof BRUSHES)[number];

export const TONE_OF_BRUSH = { yes: 'tone-green', if_need_be: 'tone-amber' };

/** The chosen brush has the colour that it paints, so the grid needs no legend. */
export function BrushChoice({ value, onChange }: { value: Brush; onChange: (brush: Brush) => void }) {
  const { t } = useTranslation();
  const name = useId();
  return (
    <fieldset aria-label={t('grid.brush')} className="flex max-w-60 shrink-0 grow rounded-full bg-wash">
      {BRUSHES.map((brush) => (
        <label
          key={brush}
          className={clsx(
            COVERED_LABEL,
            'grid min-h-11 flex-auto place-items-center whitespace-nowrap rounded-full px-4 font-semibold text-sm',
            brush === value && `${TONE_OF_BRUSH[brush]} inset-ring inset-ring-current/60`,
          )}
        >
          {t(`grid.votes.${brush}`)}
          <input
            type="radio"
            name={name}
            checked={brush === value}
            onChange={() => onChange(brush)}
            className={COVERING_INPUT}
          />
        </label>
      ))}
    </fieldset>
  );
}
