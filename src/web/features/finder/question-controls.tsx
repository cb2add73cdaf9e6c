import clsx from 'clsx';
import { ChevronDown } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { isWhole, KINDS_OF_TIME } from '#core/scheduling/kinds-of-time.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useToday } from '#web/lib/use-now.ts';
import { setSearchParams } from '#web/lib/use-search-param.ts';
import { Button } from '#web/ui/button.tsx';
import { COVERED_LABEL, COVERING_INPUT } from '#web/ui/choice.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { Options, TextField } from '#web/ui/field.tsx';
import { type Question, RANGES_IN_WEEKS } from './use-question.ts';

const LENGTHS = [30, 60, 90, 120, 180, 240, 360, 480];

interface WordSelectProps<Value> {
  label: string;
  parameter: string;
  value: Value;
  values: readonly Value[];
  wordFor: (value: Value) => string;
  hasArrow?: boolean;
  className: string;
}

/** A few words that open the device's own list of choices, and set one parameter of the address. */
function WordSelect<Value extends string | number>(props: WordSelectProps<Value>) {
  const { label, parameter, value, values, wordFor, hasArrow, className } = props;
  return (
    <span className={clsx(COVERED_LABEL, 'flex min-h-11 items-center gap-1 rounded-full text-sm', className)}>
      <span aria-hidden="true">{wordFor(value)}</span>
      {hasArrow && <ChevronDown className="size-4 shrink-0" />}
      <select
        aria-label={label}
        value={value}
        onChange={({ target }) => setSearchParams({ [parameter]: target.value })}
        className={clsx(COVERING_INPUT, 'bg-card font-normal text-base text-foreground')}
      >
        <Options values={values}>{wordFor}</Options>
      </select>
    </span>
  );
}

/** "Evenings · 2 h". Each half opens its own list. */
export function KindAndLength({ kind, minutes }: Question) {
  const { t } = useTranslation();
  const lengthIn = (total: number) => {
    const [hours, rest] = [Math.floor(total / 60), total % 60];
    if (hours === 0) return t('together.minutes', { minutes: rest });
    return rest === 0
      ? t('together.hours_long', { hours })
      : t('together.hours_and', { hours, minutes: `${rest}`.padStart(2, '0') });
  };
  return (
    <div className="flex items-center rounded-full bg-card font-semibold inset-ring inset-ring-border">
      <WordSelect
        label={t('finder.kind')}
        parameter="kind"
        value={kind}
        values={KINDS_OF_TIME}
        wordFor={(name) => t(`finder.kinds.${name}`)}
        hasArrow={isWhole(kind)}
        className={isWhole(kind) ? 'pr-3 pl-4' : 'pr-1 pl-4'}
      />
      {!isWhole(kind) && (
        <WordSelect
          label={t('planner.length')}
          parameter="minutes"
          value={minutes}
          values={[...new Set([...LENGTHS, minutes])].sort((a, b) => a - b)}
          wordFor={lengthIn}
          hasArrow
          className="whitespace-nowrap pr-3 before:content-['·']"
        />
      )}
    </div>
  );
}

/** How far ahead the best times are sought. */
export function Range({ weeks }: Question) {
  const { t } = useTranslation();
  return (
    <WordSelect<number>
      label={t('finder.range')}
      parameter="weeks"
      value={weeks}
      values={RANGES_IN_WEEKS}
      wordFor={(count) => t('finder.weeks', { count })}
      hasArrow
      className="-my-2 pl-2 text-subtle"
    />
  );
}

/** The dates of the grid. A tap on them asks for another first day, which is quicker than turning many weeks. */
export function Dates({ page, horizon }: Question) {
  const { t } = useTranslation();
  const today = useToday();
  const [isAsking, setAsking] = useState(false);
  const close = () => setAsking(false);
  const formats = useFormats();
  const { first, last } = page;
  return (
    <>
      <h2 aria-live="polite" className="text-lg max-[23rem]:text-base lg:text-xl">
        <button
          type="button"
          aria-haspopup="dialog"
          onClick={() => setAsking(true)}
          className="min-h-11 rounded-sm text-left"
        >
          {formats.datesWithoutYears(first, last)}
        </button>
      </h2>
      {isAsking && (
        <Dialog title={t('together.other_dates')} onClose={close}>
          {/* This input is uncontrolled, because React would reset a half-typed date at each key. */}
          <TextField
            label={t('finder.from')}
            type="date"
            min={today}
            max={horizon}
            defaultValue={first}
            onChange={(from) => setSearchParams({ from })}
          />
          <Button variant="primary" onClick={close}>
            {t('together.done')}
          </Button>
        </Dialog>
      )}
    </>
  );
}
