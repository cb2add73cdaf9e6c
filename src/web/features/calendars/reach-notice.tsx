import { useTranslation } from 'react-i18next';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useNow } from '#web/lib/use-now.ts';
import { NoticeLine } from '#web/ui/notice-line.tsx';
import { ReachButton, type ReachProps } from './reach-dialog.tsx';
import { explainReach, nameOfCalendar } from './short-calendars.ts';

export default function ReachNotice({ source, short }: ReachProps) {
  const { t } = useTranslation();
  const explanation = explainReach(short, t, useFormats(), useNow());
  return (
    <NoticeLine action={<ReachButton source={source} short={short} variant="quiet" />}>
      <bdi className="font-bold">{nameOfCalendar(source, short.calendarId)}</bdi> · {explanation}
    </NoticeLine>
  );
}
