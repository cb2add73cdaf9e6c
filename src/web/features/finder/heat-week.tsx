import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { DAYS_IN_WEEK, datesOf, instantsOf, spanFrom } from '#core/time/calendar-page.ts';
import { DAY, MINUTE, roundUp } from '#core/time/instant.ts';
import { addDays } from '#core/time/plain-date.ts';
import { useAccount } from '#web/features/accounts/account.tsx';
import { Dated } from '#web/features/availability/dated.tsx';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useToday } from '#web/lib/use-now.ts';
import { Skeleton } from '#web/ui/loading.tsx';
import { Pager } from '#web/ui/pager.tsx';
import { HeatMap } from './heat-map.tsx';
import { PlanLink } from './plan-link.tsx';
import type { Company } from './use-company.ts';
import { useEveryone } from './use-everyone.ts';
import type { Question } from './use-question.ts';

/** The heat map, a week at a time, from the first week asked about. */
export function HeatWeek({ company, question }: { company: Company; question: Question }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const people = [useAccount().user, ...company.chosen];
  const today = useToday();
  const [weeksOn, setWeeksOn] = useState(0);
  const span = spanFrom(addDays(question.span.first, weeksOn * DAYS_IN_WEEK), DAYS_IN_WEEK);
  const length = question.minutes * MINUTE;
  const { start, end } = instantsOf(formats.zone, span);
  // A plan that starts on the last evening may end after the week.
  const query = useEveryone({ start, end: end + roundUp(length, DAY) });
  return (
    <>
      <Pager
        title={formats.dates(span.first, span.last)}
        previous={{
          label: t('calendar.previous_week'),
          disabled: span.first <= today,
          onClick: () => setWeeksOn(weeksOn - 1),
        }}
        next={{
          label: t('calendar.next_week'),
          disabled: span.last >= question.horizon,
          onClick: () => setWeeksOn(weeksOn + 1),
        }}
      />
      <Dated query={query} placeholder={<Skeleton className="h-128" />}>
        {(everyone) => (
          <HeatMap
            dates={datesOf(span)}
            people={people}
            timelines={people.map(({ id }) => everyone.get(id)?.intervals ?? [])}
            length={length}
            action={(time) => <PlanLink time={time} company={company} />}
          />
        )}
      </Dated>
    </>
  );
}
