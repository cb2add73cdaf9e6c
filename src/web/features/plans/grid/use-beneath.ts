import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { MAX_RANGE_DAYS } from '#contract/limits.ts';
import { statusDuring } from '#core/availability/timeline.ts';
import { statusOfDay } from '#core/plans/own-status.ts';
import { instantsOf } from '#core/time/calendar-page.ts';
import { DAY } from '#core/time/instant.ts';
import { hullOf } from '#core/time/interval.ts';
import { useAccount } from '#web/features/accounts/account.tsx';
import { parseTimeline } from '#web/features/availability/parse-availability.ts';
import { availabilityQuery } from '#web/features/availability/queries.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import type { GridView } from './view.ts';

/** What my own availability says of each cell. It gives nothing if it knows of none, as a grid of question marks helps nobody. */
export function useBeneath({ cells, hours }: GridView) {
  const { zone } = useFormats();
  // A whole day is the same date for everyone, so it is looked up between my own midnights.
  const times = useMemo(
    () => (hours ? cells : cells.map(({ date }) => instantsOf(zone, { first: date, last: date }))),
    [cells, hours, zone],
  );
  const { start, end } = hullOf(times);
  const range = { start, end: Math.min(end, start + MAX_RANGE_DAYS * DAY) };
  const query = useQuery(availabilityQuery(useAccount().user.id, range));
  const intervals = query.data?.intervals;
  const beneath = useMemo(() => {
    const timeline = parseTimeline(intervals ?? []);
    const statuses = times.map((time) => (hours ? statusDuring(timeline, time) : statusOfDay(timeline, zone, time)));
    return statuses.some((status) => status !== 'unknown') ? statuses : undefined;
  }, [intervals, times, hours, zone]);
  return { beneath, query };
}
