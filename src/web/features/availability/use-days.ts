import { useQuery } from '@tanstack/react-query';
import { useCallback } from 'react';
import type { PersonAvailability } from '#contract/availability/availability.ts';
import type { ViewAs } from '#contract/availability/view-as.ts';
import { viewDay } from '#core/availability/day-view.ts';
import { type DateSpan, datesOf, instantsOf } from '#core/time/calendar-page.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { parseAvailability } from './parse-availability.ts';
import { availabilityQuery, viewAsQuery } from './queries.ts';

function useCutIntoDays({ first, last }: DateSpan) {
  const { zone } = useFormats();
  return useCallback(
    (reply: PersonAvailability) => {
      const availability = parseAvailability(reply);
      const days = datesOf({ first, last }).map((date) => viewDay(zone, date, availability));
      return { timeZone: reply.timeZone, days };
    },
    [zone, first, last],
  );
}

/** Someone's availability, cut into the days of my time zone. */
export function useDays(userId: string, span: DateSpan) {
  const { zone } = useFormats();
  return useQuery({ ...availabilityQuery(userId, instantsOf(zone, span)), select: useCutIntoDays(span) });
}

/** My days, built from the reply that another person would get. */
export function useDaysSeenBy(viewerId: string, span: DateSpan) {
  const { zone, timeZone } = useFormats();
  const cut = useCutIntoDays(span);
  const select = useCallback(
    ({ availability }: ViewAs) => cut(availability ?? { timeZone, intervals: [], slots: [] }),
    [cut, timeZone],
  );
  return useQuery({ ...viewAsQuery(viewerId, instantsOf(zone, span)), select });
}
