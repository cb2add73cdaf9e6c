import { useQuery } from '@tanstack/react-query';
import { lazyPart } from '#web/lib/lazy-part.tsx';
import { useNow } from '#web/lib/use-now.ts';
import { isRunningOut } from './running-out.ts';
import { sourcesQuery } from './use-sources.ts';

const ReachNotice = lazyPart(() => import('./reach-notice.tsx'), { texts: ['calendars'] });

export function UrgentReachNotices() {
  const now = useNow();
  return useQuery(sourcesQuery).data?.map((source) =>
    source.shortCalendars
      .filter((short) => isRunningOut(short, now))
      .map((short) => <ReachNotice key={short.calendarId} source={source} short={short} />),
  );
}
