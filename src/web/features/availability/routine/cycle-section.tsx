import { useTranslation } from 'react-i18next';
import type { Rota } from '#contract/availability/routine.ts';
import { MAX_CYCLE_DAYS } from '#contract/limits.ts';
import { datesOf, spanFrom } from '#core/time/calendar-page.ts';
import { isPlainDate } from '#core/time/plain-date.ts';
import { useToday } from '#web/lib/use-now.ts';
import { TOGGLE_CHIP } from '#web/ui/choice.tsx';
import { Options, SelectField, TextField } from '#web/ui/field.tsx';
import { Section } from '#web/ui/section.tsx';
import { DateGrid } from '../date-picker.tsx';
import { type DraftProps, daysOfPreset, PRESETS } from './rota-draft.ts';
import { BrushChoice, type BrushProps, ShiftTag } from './shift-tag.tsx';

const LENGTHS = Array.from({ length: MAX_CYCLE_DAYS }, (_, index) => index + 1);

export function CycleSection({ rota, onChange, errors, brush, onBrush }: DraftProps & BrushProps) {
  const { t } = useTranslation();
  const today = useToday();
  const { shifts, cycle } = rota;
  const change = (changes: Partial<NonNullable<Rota['cycle']>>) =>
    onChange({ ...rota, cycle: { firstDate: today, lastDate: null, days: [], ...cycle, ...changes } });
  const resize = (length: number) => change({ days: Array.from({ length }, (_, index) => cycle?.days[index] ?? null) });
  return (
    <Section title={t('rota.cycle')}>
      <div className="flex flex-wrap gap-2">
        {PRESETS.map((preset) => {
          const days = daysOfPreset(preset, shifts, brush);
          const isInUse = `${days}` === `${cycle?.days}`;
          return (
            <button
              key={preset}
              type="button"
              className={TOGGLE_CHIP}
              aria-pressed={isInUse}
              onClick={() => change({ days })}
            >
              {t(`rota.${preset}`)}
            </button>
          );
        })}
      </div>
      <SelectField
        label={t('rota.length')}
        value={cycle?.days.length ?? ''}
        onChange={(length) => (length ? resize(Number(length)) : onChange({ ...rota, cycle: null }))}
      >
        <option value="">{t('rota.no_cycle')}</option>
        <Options values={LENGTHS}>{(count) => t('rota.days', { count })}</Options>
      </SelectField>
      {cycle && (
        <>
          <div className="grid gap-3 min-[24rem]:grid-cols-2">
            <TextField
              label={t('rota.first_date')}
              type="date"
              value={cycle.firstDate}
              onChange={(firstDate) => change({ firstDate })}
              error={errors['cycle.firstDate']}
            />
            <TextField
              label={t('rota.last_date')}
              type="date"
              value={cycle.lastDate ?? ''}
              onChange={(date) => change({ lastDate: date || null })}
              error={errors['cycle.lastDate']}
            />
          </div>
          <BrushChoice shifts={shifts} brush={brush} onBrush={onBrush} />
          <DateGrid
            label={t('rota.cycle')}
            dates={datesOf(spanFrom(isPlainDate(cycle.firstDate) ? cycle.firstDate : today, cycle.days.length))}
            onPick={(_, index) => change({ days: cycle.days.with(index, cycle.days[index] === brush ? null : brush) })}
          >
            {(_, index) => <ShiftTag shifts={shifts} id={cycle.days[index] ?? null} />}
          </DateGrid>
        </>
      )}
    </Section>
  );
}
