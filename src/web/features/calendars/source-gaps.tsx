import { useTranslation } from 'react-i18next';
import type { Source } from '#contract/calendars/calendars.ts';
import { placeOf } from '#web/lib/i18n/formats.ts';
import { shortList } from '#web/lib/i18n/short-list.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useNow } from '#web/lib/use-now.ts';
import { ReachButton, type ReachProps } from './reach-dialog.tsx';
import { explainReach, nameOfCalendar } from './short-calendars.ts';

function ReachLine({ source, short }: ReachProps) {
  const { t } = useTranslation();
  const explanation = explainReach(short, t, useFormats(), useNow());
  const name = nameOfCalendar(source, short.calendarId);
  const vouched = source.kind === 'file' ? 'reach.vouched_file' : 'reach.vouched';
  return (
    <div className="flex flex-col items-start gap-2 text-sm">
      <p>
        {name !== source.name && <span className="block font-semibold">{name}</span>}
        {short.months ? t(vouched, { count: short.months }) : explanation}
      </p>
      <ReachButton source={source} short={short} />
    </div>
  );
}

/** Lists what is missing from a source that otherwise syncs well, such as calendars that we may not read. */
export default function SourceGaps({ source }: { source: Source }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const { shortCalendars, forbiddenCalendars, guessedIn } = source;
  const names = forbiddenCalendars.map((name) => t('gaps.quoted', { name }));
  return (
    <>
      {names.length > 0 && (
        <p className="text-danger text-sm">
          {t('gaps.forbidden', { count: names.length, names: shortList(formats, names) })}
        </p>
      )}
      {guessedIn && guessedIn !== formats.timeZone && (
        <p className="text-sm">{t('gaps.guessed', { place: placeOf(guessedIn) })}</p>
      )}
      {shortCalendars.map((short) => (
        <ReachLine key={short.calendarId} source={source} short={short} />
      ))}
    </>
  );
}
