import { Trash2 } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { MAX_SHIFT_NAME_LENGTH, MAX_SHIFTS } from '#contract/limits.ts';
import { MAX_REST_HOURS } from '#core/availability/rota.ts';
import { newClientId } from '#web/lib/api/client.ts';
import { TEXT_ACTION } from '#web/ui/button.tsx';
import { TextField } from '#web/ui/field.tsx';
import { IconButton } from '#web/ui/icon-button.tsx';
import { Section } from '#web/ui/section.tsx';
import { SpanFields } from '#web/ui/span-fields.tsx';
import { DurationField } from './duration-field.tsx';
import { type DraftProps, type Shift, withoutShift } from './rota-draft.ts';
import { tintOf } from './shift-tag.tsx';

const RESTS = Array.from({ length: MAX_REST_HOURS }, (_, hour) => (hour + 1) * 60);

export function ShiftsSection({ rota, onChange, errors }: DraftProps) {
  const { t } = useTranslation();
  const { shifts } = rota;
  const add = () =>
    onChange({
      ...rota,
      shifts: [...shifts, { id: newClientId(), name: '', from: '14:00', to: '22:00', restMinutes: 0 }],
    });
  return (
    <Section
      title={t('rota.shifts')}
      hint={t('rota.shifts_hint')}
      action={
        shifts.length < MAX_SHIFTS && (
          <button type="button" onClick={add} className={TEXT_ACTION}>
            {t('rota.add_shift')}
          </button>
        )
      }
    >
      <div className="grid gap-3 md:grid-cols-2">
        {shifts.map((shift, index) => {
          const change = (changes: Partial<Shift>) =>
            onChange({ ...rota, shifts: shifts.with(index, { ...shift, ...changes }) });
          const errorAt = (field: string) => errors[`shifts.${index}.${field}`];
          const name = shift.name || t('rota.unnamed');
          return (
            <fieldset
              key={shift.id}
              aria-label={name}
              className="flex flex-col gap-3 rounded-lg bg-card p-4 shadow-card"
            >
              <div className="-mr-2 grid grid-cols-[auto_1fr_auto] items-start gap-2 [&_label]:sr-only">
                <span style={tintOf(index)} className="size-12 rounded-md" />
                <TextField
                  label={t('rota.name')}
                  placeholder={t('rota.name')}
                  maxLength={MAX_SHIFT_NAME_LENGTH}
                  value={shift.name}
                  onChange={(text) => change({ name: text })}
                  error={errorAt('name')}
                />
                <IconButton
                  icon={Trash2}
                  label={t('rota.remove_shift', { name })}
                  disabled={shifts.length === 1}
                  onClick={() => onChange(withoutShift(rota, shift.id))}
                />
              </div>
              <SpanFields value={shift} onChange={change} errorAt={errorAt} />
              <div className="mt-auto">
                <DurationField
                  label={t('rota.rest')}
                  offers={RESTS}
                  value={shift.restMinutes}
                  onChange={(restMinutes) => change({ restMinutes })}
                />
              </div>
            </fieldset>
          );
        })}
      </div>
    </Section>
  );
}
