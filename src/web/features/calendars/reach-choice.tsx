import { useTranslation } from 'react-i18next';
import { MONTHS_AHEAD } from '#core/availability/horizon.ts';
import { addMonths } from '#core/time/plain-date.ts';
import { dateAt } from '#core/time/zone.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useNow } from '#web/lib/use-now.ts';
import { Choice } from '#web/ui/choice.tsx';
import { lastDateOf, type ShortCalendar } from './short-calendars.ts';

/** The longer ranges that Exchange can be set to publish. */
const USUAL_MONTHS = [6, MONTHS_AHEAD];
const AS_FOUND = 'as found';

interface ReachChoiceProps {
  found: Pick<ShortCalendar, 'to'>;
  months: number | null;
  onChange: (months: number | null) => void;
}

export function ReachChoice({ found, months, onChange }: ReachChoiceProps) {
  const { t } = useTranslation();
  const formats = useFormats();
  const today = dateAt(formats.zone, useNow());
  const foundEnd = dateAt(formats.zone, Date.parse(found.to));
  const further = USUAL_MONTHS.filter((count) => count === MONTHS_AHEAD || addMonths(today, count) > foundEnd);
  const offered = [...new Set(months ? [...further, months] : further)].sort((a, b) => a - b);
  return (
    <Choice
      label={t('reach.choice')}
      showsLabel
      look="rows"
      options={[AS_FOUND, ...offered.map(String)]}
      value={months ? String(months) : AS_FOUND}
      onChange={(option) => onChange(option === AS_FOUND ? null : Number(option))}
    >
      {(option) => (
        <span className="font-semibold text-sm">
          {option === AS_FOUND
            ? t('reach.as_found', { last: lastDateOf(found, formats) })
            : t('reach.months', { count: Number(option) })}
        </span>
      )}
    </Choice>
  );
}
