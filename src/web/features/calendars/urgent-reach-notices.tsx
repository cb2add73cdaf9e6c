import { useQuery } from '@tanstack/react-query';
import { DAY } from '#core/time/instant.ts';
import { lazyPart } from '#web/lib/lazy-part.tsx';
import { useNow } from '#web/lib/use-now.ts';
import { sourcesQuery } from './use-sources.ts';

const ReachNotice = lazyPart(() => import('./reach-notice.tsx'), { texts: ['calendars'] });

const WARN_AHEAD = 14 * DAY;

/** Warns of each calendar that has not begun yet or ends within two weeks. Outside its dates, its owner's time is unknown. */
export function UrgentReachNotices() {
  const now = useNow();
  return useQuery(sourcesQuery).data?.map((source) =>
    // A copy that an earlier release kept for offline use has no such list.
    source.shortCalendars
      ?.filter(({ months, from, to }) => !months && (Date.parse(from) > now || Date.parse(to) < now + WARN_AHEAD))
      .map((short) => <ReachNotice key={short.calendarId} source={source} short={short} />),
  );
}
