import { useTranslation } from 'react-i18next';
import { MINUTE } from '#core/time/instant.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { Options, SelectField } from '#web/ui/field.tsx';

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
  const lengths = [...new Set([0, ...offers, value])].sort((a, b) => a - b);
  return (
    <SelectField label={label} value={value} onChange={(minutes) => onChange(Number(minutes))}>
      <Options values={lengths}>
        {(minutes) => (minutes ? formats.duration(minutes * MINUTE) : t('hours.no_duration'))}
      </Options>
    </SelectField>
  );
}
