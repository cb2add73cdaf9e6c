import { DAY } from '#core/time/instant.ts';
import { type Interval, lengthOf } from '#core/time/interval.ts';
import { dateAt } from '#core/time/zone.ts';
import type { Formats } from '#web/lib/i18n/formats.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';

function wordsFor(formats: Formats, time: Interval) {
  const days = (lengthOf(time) > DAY ? [time.start, time.end] : [time.start]).map((instant) =>
    formats.date(dateAt(formats.zone, instant), 'full'),
  );
  return [days.join('\u00a0– '), formats.times(time)];
}

export const describeTime = (formats: Formats, time: Interval) => wordsFor(formats, time).join(', ');

/** A time on one line, with its date in bold: "Fri 15 Jan 19:00 – 21:00". */
export function TimeLine({ id, time }: { id?: string; time: Interval }) {
  const formats = useFormats();
  const days = (lengthOf(time) > DAY ? [time.start, time.end] : [time.start]).map((instant) =>
    formats.date(dateAt(formats.zone, instant), 'short'),
  );
  return (
    <span id={id} className="block leading-snug first-letter:uppercase">
      <span className="font-bold">{days.join('\u00a0– ')}</span>{' '}
      <span className="whitespace-nowrap text-subtle">{formats.times(time)}</span>
    </span>
  );
}
