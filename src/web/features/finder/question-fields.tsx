import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { KINDS_OF_TIME } from '#core/scheduling/kinds-of-time.ts';
import { MINUTE } from '#core/time/instant.ts';
import { FriendPicker } from '#web/features/friends/friend-picker.tsx';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useToday } from '#web/lib/use-now.ts';
import { setSearchParams } from '#web/lib/use-search-param.ts';
import { Options, SelectField, TextField } from '#web/ui/field.tsx';
import { Summary } from '#web/ui/summary.tsx';
import type { Company } from './use-company.ts';
import { type Question, RANGES_IN_WEEKS } from './use-question.ts';

const LENGTHS = [30, 60, 90, 120, 180, 240, 360, 480];

interface QuestionProps {
  company: Company;
  question: Question;
}

const set = (name: string) => (value: string) => setSearchParams({ [name]: value });

function KindAndLength({ minutes, kind }: Question) {
  const { t } = useTranslation();
  const formats = useFormats();
  const setsOwnLength = kind === 'whole_day' || kind === 'whole_weekend';
  const lengths = [...new Set([...LENGTHS, minutes])].sort((a, b) => a - b);
  return (
    <div className="flex gap-3 *:flex-1 *:first:flex-2">
      <SelectField label={t('finder.kind')} value={kind} onChange={set('kind')}>
        <Options values={KINDS_OF_TIME}>{(name) => t(`finder.kinds.${name}`)}</Options>
      </SelectField>
      {!setsOwnLength && (
        <SelectField label={t('planner.length')} value={minutes} onChange={set('minutes')}>
          <Options values={lengths}>{(length) => formats.duration(length * MINUTE)}</Options>
        </SelectField>
      )}
    </div>
  );
}

function Dates({ weeks, span, horizon }: Question) {
  const { t } = useTranslation();
  return (
    <div className="flex flex-wrap gap-3 *:grow *:basis-36">
      {/* This input is uncontrolled, because React would reset a half-typed date at each key. */}
      <TextField
        label={t('finder.from')}
        type="date"
        min={useToday()}
        max={horizon}
        defaultValue={span.first}
        onChange={set('from')}
      />
      <SelectField label={t('finder.range')} value={weeks} onChange={set('weeks')}>
        <Options values={RANGES_IN_WEEKS}>{(count) => t('finder.weeks', { count })}</Options>
      </SelectField>
    </div>
  );
}

/** Fields that are seldom changed are folded, so that a phone shows the first suggestion under the question. */
export function QuestionFields({ company: { chosen }, question }: QuestionProps) {
  const { t } = useTranslation();
  const { first, last } = question.span;
  const optionalIds = chosen.map(({ id }) => id).filter((id) => question.optionalIds.includes(id));
  const [startsOpen] = useState(optionalIds.length > 0);
  return (
    <div>
      <KindAndLength {...question} />
      <details open={startsOpen}>
        <Summary className="-mb-2 mt-1 text-sm">
          <span className="grow font-normal text-subtle">{useFormats().dates(first, last)}</span>
          <span>{t('finder.more')}</span>
        </Summary>
        <div className="mt-3 flex flex-col gap-3">
          <Dates {...question} />
          {(chosen.length > 1 || optionalIds.length > 0) && (
            <>
              <p className="text-sm text-subtle">
                <span className="block font-semibold text-foreground">{t('finder.optional_question')}</span>
                {t('finder.optional_hint')}
              </p>
              <FriendPicker
                label={t('finder.optional')}
                friends={chosen}
                chosen={optionalIds}
                onChange={(ids) => setSearchParams({ optional: ids.join(',') })}
              />
            </>
          )}
        </div>
      </details>
    </div>
  );
}
