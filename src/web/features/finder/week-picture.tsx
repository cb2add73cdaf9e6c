import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { addDays, type PlainDate } from '#core/time/plain-date.ts';
import { Dated } from '#web/features/availability/dated.tsx';
import { PeopleGrid } from '#web/features/availability/people-grid.tsx';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { HoursDialog } from './hours-dialog.tsx';
import { rowsOf } from './rows-of.tsx';
import type { Company } from './use-company.ts';
import type { Week } from './use-week.ts';

/** The people × days grid of a company. A tap on a day opens its hours. */
export function WeekPicture({ company, week, isCompact }: { company: Company; week: Week; isCompact?: boolean }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const { query, people, days, best, question } = week;
  const [openDate, setOpenDate] = useState<PlainDate>();
  const [isUnfolded, setUnfolded] = useState(false);
  const openDay = days.find(({ date }) => date === openDate);
  if (days.length === 0) return <p className="pt-14 pb-2 text-sm text-subtle">{t('together.too_long')}</p>;

  const sundayAfter = (date: PlainDate) => `+ ${formats.date(addDays(date, 1), 'day')}`;
  const grid = {
    label: t('together.grid'),
    columns: days.map(({ date }) => ({
      key: date,
      date,
      note: question.kind === 'whole_weekend' ? sundayAfter(date) : undefined,
    })),
    rows: rowsOf(people, days),
    startsOpen: isUnfolded,
    onFold: setUnfolded,
    isCompact,
  };
  return (
    <>
      <Dated query={query} placeholder={<PeopleGrid {...grid} isLoading />}>
        {() => (
          <PeopleGrid
            {...grid}
            isLoading={company.isLoading}
            lit={best}
            litLabel={t('together.best_day')}
            onChoose={({ date }) => setOpenDate(date)}
          />
        )}
      </Dated>
      {openDay && <HoursDialog day={openDay} week={week} company={company} onClose={() => setOpenDate(undefined)} />}
    </>
  );
}
