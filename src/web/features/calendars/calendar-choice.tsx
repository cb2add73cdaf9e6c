import { useTranslation } from 'react-i18next';
import { MAX_CALENDAR_MEGABYTES } from '#core/icalendar/limits.ts';
import type { Warning } from '#core/icalendar/warnings.ts';
import { Notice } from '#web/ui/notice.tsx';
import { CalendarOptions } from './calendar-options.tsx';
import type { AllDayChoice, ReadCalendar, ReadFault } from './reader-messages.ts';

export function FaultNotice({ name, fault }: { name: string; fault: ReadFault }) {
  const { t } = useTranslation();
  return (
    <Notice tone="error" title={name}>
      {t(`file_faults.${fault}`, { megabytes: MAX_CALENDAR_MEGABYTES })}
    </Notice>
  );
}

/** Shows each kind of warning once, with the first line of the file where it occurred. */
function Warnings({ warnings }: { warnings: Warning[] }) {
  const { t } = useTranslation();
  const firsts = warnings.filter((warning) => warnings.find(({ code }) => code === warning.code) === warning);
  if (firsts.length === 0) return null;
  return (
    <Notice tone="warning" title={t('sources.warnings', { count: warnings.length })}>
      {firsts.map(({ code, line }) => (
        <p key={code}>{t('import.warning', { line, problem: t(`file_warnings.${code}`) })}</p>
      ))}
    </Notice>
  );
}

interface CalendarChoiceProps {
  calendar: ReadCalendar;
  isChosen: boolean;
  allDay: AllDayChoice;
  onChoose: (isChosen: boolean) => void;
  onAllDay: (choice: AllDayChoice) => void;
}

export function CalendarChoice({ calendar, ...choices }: CalendarChoiceProps) {
  const { t } = useTranslation();
  const { name, reading, fault = 'unreadable' } = calendar;
  if (!reading) return <FaultNotice name={name} fault={fault} />;
  return (
    <CalendarOptions name={name} hint={t('import.busy_times', { count: reading.busy.length })} {...choices}>
      {reading.busy.length === 0 && <Notice tone="warning">{t('import.nothing_busy')}</Notice>}
      <Warnings warnings={reading.warnings} />
    </CalendarOptions>
  );
}
