import { useTranslation } from 'react-i18next';
import { MINUTE } from '#core/time/instant.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { SelectField } from '#web/ui/field.tsx';

interface DurationFieldProps {
  label: string;
  offers: readonly number[];
  value: number;
  onChange: (minutes: number) => void;
}

/** Chooses a number of minutes. The current value is always offered, even an unusual one set through the API. */
export function DurationField({ label, offers, value, onChange }: DurationFieldProps) {
  const { t } = useTranslation();
  const formats = useFormats();
  return (
    <SelectField label={label} value={value} onChange={(minutes) => onChange(Number(minutes))}>
      {[...new Set([0, ...offers, value])]
        .sort((a, b) => a - b)
        .map((minutes) => (
          <option key={minutes} value={minutes}>
            {minutes ? formats.duration(minutes * MINUTE) : t('hours.no_duration')}
          </option>
        ))}
    </SelectField>
  );
}
