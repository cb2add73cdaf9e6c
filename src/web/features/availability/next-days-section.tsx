import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { DAYS_IN_WEEK, spanFrom } from '#core/time/calendar-page.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useToday } from '#web/lib/use-now.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { Section } from '#web/ui/section.tsx';
import { Dated } from './dated.tsx';
import { DayTile } from './day-parts.tsx';
import { Legend } from './status.tsx';
import { useDays } from './use-days.ts';

export function NextDaysSection({
  title,
  userId,
  calendarPath,
}: {
  title: string;
  userId: string;
  calendarPath: string;
}) {
  const { t } = useTranslation();
  const formats = useFormats();
  const query = useDays(userId, spanFrom(useToday(), DAYS_IN_WEEK));
  return (
    <Section title={title} action={<ButtonLink href={calendarPath}>{t('calendar.open')}</ButtonLink>}>
      <Dated query={query}>
        {({ days }) => (
          <div className="-mx-1 grid grid-cols-7">
            {days.map((day) => (
              <Link
                key={day.date}
                href={`${calendarPath}?date=${day.date}`}
                className="relative rounded-md p-0.75 hover:bg-inset sm:p-1"
              >
                <span aria-hidden="true" className="block text-center font-medium text-subtle text-xs">
                  {formats.date(day.date, 'weekday')}
                </span>
                <DayTile day={day} />
              </Link>
            ))}
          </div>
        )}
      </Dated>
      <Legend />
    </Section>
  );
}
