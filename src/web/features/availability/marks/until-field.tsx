import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { DAY, HOUR, MINUTE, roundUp } from '#core/time/instant.ts';
import { formatTimeOfDay, isTimeOfDay, parseTimeOfDay, spanOn } from '#core/time/time-of-day.ts';
import { dateAt, toWallTime } from '#core/time/zone.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useNow } from '#web/lib/use-now.ts';
import { Choice } from '#web/ui/choice.tsx';
import { TextField } from '#web/ui/field.tsx';

const HOURS_AHEAD = [1, 2, 4, 6];
const STEP = 30 * MINUTE;

/** A time of day as typed, and `until`, the next instant at which the clocks show it. */
export function useUntil() {
  const { zone } = useFormats();
  const now = useNow();
  const minutesAt = (instant: number) => (toWallTime(zone, instant) % DAY) / MINUTE;
  const nextTime = (text: string) =>
    spanOn(zone, dateAt(zone, now), { from: minutesAt(now), to: parseTimeOfDay(text) }).end;
  const offers = HOURS_AHEAD.map((hours) => formatTimeOfDay(minutesAt(roundUp(now + hours * HOUR, STEP))));
  const [time, setTime] = useState(offers[1] ?? '');
  return { offers, time, setTime, nextTime, until: isTimeOfDay(time) ? nextTime(time) : undefined };
}

export function UntilField({ draft, error }: { draft: ReturnType<typeof useUntil>; error: string | undefined }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const { offers, time, setTime, nextTime, until } = draft;
  return (
    <>
      <Choice label={t('free_until.offers')} look="chips" options={offers} value={time} onChange={setTime}>
        {(offer) => formats.time(nextTime(offer))}
      </Choice>
      <TextField
        label={t('free_until.time')}
        hint={until && formats.date(dateAt(formats.zone, until), 'full')}
        type="time"
        value={time}
        onChange={setTime}
        error={until ? error : t('free_until.no_time')}
      />
    </>
  );
}
