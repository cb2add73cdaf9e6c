import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { isPlainDate } from '#core/time/plain-date.ts';
import type { Reply } from '#web/lib/api/client.ts';
import type { Formats } from '#web/lib/i18n/formats.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { BarChart } from '#web/ui/bar-chart.tsx';
import { Choice } from '#web/ui/choice.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { Skeleton } from '#web/ui/loading.tsx';
import { Section } from '#web/ui/section.tsx';
import { Table } from '#web/ui/table.tsx';
import { usageQuery } from './queries.ts';

type Days = Reply<'GET /api/admin/usage'>['days'];

const TOTALS = ['people', 'newFeedback', 'openReports'] as const;
const SERIES = ['activePeople', 'signUps', 'messages'] as const;
const FORMS = ['charts', 'table'] as const;

const nameOf = ({ date }: Days[number], formats: Formats) =>
  isPlainDate(date) ? formats.date(date, 'dayMonth') : date;

function Chart({ days, series }: { days: Days; series: (typeof SERIES)[number] }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const name = t(`usage.${series}`);
  const bars = days.map((day) => ({ label: nameOf(day, formats), value: day[series] }));
  const values = bars.map(({ value }) => value);
  const summary = t('usage.summary', { name, peak: Math.max(0, ...values), today: values.at(-1) ?? 0 });
  return (
    <div>
      <h3 className="mb-1 text-sm">{name}</h3>
      <BarChart summary={summary} bars={bars} format={formats.number} />
    </div>
  );
}

function DaysTable({ days }: { days: Days }) {
  const { t } = useTranslation();
  const formats = useFormats();
  return (
    <Table
      label={t('usage.title')}
      columns={[t('usage.day'), ...SERIES.map((series) => t(`usage.${series}`))]}
      rows={[...days]
        .reverse()
        .map((day) => [nameOf(day, formats), ...SERIES.map((series) => formats.number(day[series]))])}
    />
  );
}

export function UsageSection() {
  const { t } = useTranslation();
  const formats = useFormats();
  const [form, setForm] = useState<(typeof FORMS)[number]>('charts');
  const choice = (
    <Choice label={t('usage.form')} look="segments" options={FORMS} value={form} onChange={setForm}>
      {(option) => <span className="px-2">{t(`usage.${option}`)}</span>}
    </Choice>
  );
  return (
    <Section title={t('usage.title')} hint={t('usage.hint')} action={choice}>
      <Loaded query={useQuery(usageQuery)} placeholder={<Skeleton className="h-120" />}>
        {({ days, ...totals }) => (
          <>
            <dl className="grid grid-cols-3 gap-3">
              {TOTALS.map((name) => (
                <div key={name} className="flex flex-col-reverse justify-end">
                  <dt className="text-subtle text-xs sm:text-sm">{t(`usage.${name}`)}</dt>
                  <dd className="font-bold text-3xl tabular-nums">{formats.number(totals[name])}</dd>
                </div>
              ))}
            </dl>
            {form === 'table' ? (
              <DaysTable days={days} />
            ) : (
              SERIES.map((series) => <Chart key={series} {...{ days, series }} />)
            )}
          </>
        )}
      </Loaded>
    </Section>
  );
}
