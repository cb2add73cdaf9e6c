import { useQuery } from '@tanstack/react-query';
import { Moon } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { dateAt } from '#core/time/zone.ts';
import { parseEnds } from '#web/lib/api/instants.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useNow } from '#web/lib/use-now.ts';
import { Loaded } from '#web/ui/loaded.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Switch } from '#web/ui/switch.tsx';
import { preferencesQuery, quietTimesQuery } from './queries.ts';
import { useSavePreferences } from './use-save-preferences.ts';

export function QuietAfterShifts() {
  const { t } = useTranslation();
  const save = useSavePreferences();
  return (
    <Loaded query={useQuery(preferencesQuery)}>
      {({ isQuietAfterShifts }) => (
        <Switch
          label={t('news.after_shifts')}
          hint={t('news.after_shifts_hint')}
          checked={isQuietAfterShifts}
          onChange={(isOn) => save({ isQuietAfterShifts: isOn })}
        />
      )}
    </Loaded>
  );
}

/** The next times at which pushes will wait. The server computes them, because it is what holds pushes back. */
export function QuietTimes({ most }: { most: number }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const now = useNow();
  return (
    <Loaded query={useQuery(quietTimesQuery)} placeholder={null}>
      {(all) => {
        const times = all
          .map(parseEnds)
          .filter(({ end }) => end > now)
          .slice(0, most);
        return (
          <Notice icon={Moon}>
            <p className="font-semibold text-foreground">
              {t(times.length > 0 ? 'news.quiet_times' : 'news.never_quiet')}
            </p>
            <ul>
              {times.map((time) => (
                <li key={time.start} className="first-letter:uppercase">
                  {`${formats.date(dateAt(formats.zone, time.start), 'full')}, ${formats.times(time)}`}
                </li>
              ))}
            </ul>
          </Notice>
        );
      }}
    </Loaded>
  );
}

export function QuietNowNotice() {
  const { t } = useTranslation();
  const formats = useFormats();
  const now = useNow();
  const quiet = useQuery(quietTimesQuery)
    .data?.map(parseEnds)
    .find(({ start, end }) => start <= now && now < end);
  return quiet && <Notice icon={Moon}>{t('news.quiet_now', { time: formats.time(quiet.end) })}</Notice>;
}
