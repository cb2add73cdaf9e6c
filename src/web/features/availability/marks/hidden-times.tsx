import { useQueries } from '@tanstack/react-query';
import { t } from 'i18next';
import { hiddenBy } from '#core/availability/marking.ts';
import type { MarkStatus } from '#core/availability/status.ts';
import type { Timeline } from '#core/availability/timeline.ts';
import type { Interval } from '#core/time/interval.ts';
import { dateAt } from '#core/time/zone.ts';
import type { Formats } from '#web/lib/i18n/formats.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { Notice } from '#web/ui/notice.tsx';
import { parseTimeline } from '../parse-availability.ts';
import { availabilityQuery } from '../queries.ts';
import { useDaysUnder } from './use-days-under.ts';

const MOST_NAMED = 3;

/** Gives "This hides: busy 14:00 – 16:00". Dates are left out if everything starts on `day`, the day on screen. */
export function describeHidden(formats: Formats, hidden: Timeline, day?: string): string {
  const isOnDay = hidden.every(({ start }) => dateAt(formats.zone, start) === day);
  const named = hidden.slice(0, MOST_NAMED).map((part) =>
    t('hiding.part', {
      status: t(`status.${part.status}`).toLocaleLowerCase(),
      when: isOnDay ? formats.times(part) : formats.moments(part),
    }),
  );
  const more = hidden.length > MOST_NAMED ? [t('hiding.more', { count: hidden.length - MOST_NAMED })] : [];
  return t('hiding.hides', { parts: formats.list([...named, ...more]) });
}

export function HiddenNotice({ hidden, day }: { hidden: Timeline; day?: string }) {
  const formats = useFormats();
  return (
    <div aria-live="polite" className="empty:hidden">
      {hidden.length > 0 && <Notice tone="warning">{describeHidden(formats, hidden, day)}</Notice>}
    </div>
  );
}

/** Says, before a mark is saved, what it would hide from friends. */
export function WouldHide({ status, times }: { status: MarkStatus; times: Interval[] }) {
  const under = useDaysUnder()(status, times);
  const query = under && availabilityQuery(under.userId, under.range);
  const [mine] = useQueries({ queries: [query].filter((one) => one !== undefined) });
  return <HiddenNotice hidden={hiddenBy(status, times, parseTimeline(mine?.data?.intervals ?? []))} />;
}
