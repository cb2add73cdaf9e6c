import { useTranslation } from 'react-i18next';
import { TextField } from './field.tsx';

interface Span {
  from: string;
  to: string;
}

interface SpanFieldsProps {
  value: Span;
  onChange: (span: Span) => void;
  errorAt: (field: keyof Span) => string | undefined;
}

/** Two times of day. If the end is not after the start, it is on the next day, and a hint says so. */
export function SpanFields({ value: { from, to }, onChange, errorAt }: SpanFieldsProps) {
  const { t } = useTranslation();
  return (
    <div className="grid gap-2 min-[22rem]:grid-cols-2">
      <TextField
        label={t('span.from')}
        type="time"
        value={from}
        onChange={(time) => onChange({ from: time, to })}
        error={errorAt('from')}
      />
      <TextField
        label={t('span.to')}
        hint={to && to <= from && t('span.next_day')}
        type="time"
        value={to}
        onChange={(time) => onChange({ from, to: time })}
        error={errorAt('to')}
      />
    </div>
  );
}
