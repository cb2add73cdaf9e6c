import { useSearchParams } from 'wouter';
import { MAX_MEETING_MINUTES, MIN_MEETING_MINUTES } from '#contract/limits.ts';
import { MONTHS_AHEAD } from '#core/availability/horizon.ts';
import { KINDS_OF_TIME, type KindOfTime } from '#core/scheduling/kinds-of-time.ts';
import { DAYS_IN_WEEK, spanFrom } from '#core/time/calendar-page.ts';
import { HOUR, MINUTE, roundUp } from '#core/time/instant.ts';
import { addMonths } from '#core/time/plain-date.ts';
import { useNow, useToday } from '#web/lib/use-now.ts';
import { useDateParam } from '#web/lib/use-search-param.ts';

export const RANGES_IN_WEEKS = [1, 2, 4, 8] as const;
const USUAL_MINUTES = 120;
const START_STEP = 30 * MINUTE;
/** Suggestions start at least this far ahead, because people need time to hear of a proposal and vote on it. */
const NOTICE = HOUR;

/** The weeks on one page of the grid. A single week holds too few weekends to compare. */
const WEEKS_ON_PAGE: Partial<Record<KindOfTime, number>> = { weekends: 2, whole_weekend: 4 };

/** The question put to the finder, read from the URL. An invalid value is replaced by the default. */
export function useQuestion() {
  const [params] = useSearchParams();
  const today = useToday();
  const from = useDateParam('from');
  const horizon = addMonths(today, MONTHS_AHEAD);
  const minutes = Number(params.get('minutes'));
  const isLength = Number.isInteger(minutes) && minutes >= MIN_MEETING_MINUTES && minutes <= MAX_MEETING_MINUTES;
  const namedKind = KINDS_OF_TIME.find((name) => name === params.get('kind'));
  const kind = namedKind ?? 'any';
  const weeksOnPage = WEEKS_ON_PAGE[kind] ?? 1;
  const weeks: number = RANGES_IN_WEEKS.find((count) => count === Number(params.get('weeks'))) ?? weeksOnPage;
  const first = from && from > today && from <= horizon ? from : today;
  return {
    minutes: isLength ? minutes : USUAL_MINUTES,
    kind,
    isKindNamed: namedKind !== undefined,
    weeks,
    /** The days in which the best times are sought. */
    span: spanFrom(first, weeks * DAYS_IN_WEEK),
    /** The days of the grid. */
    page: spanFrom(first, weeksOnPage * DAYS_IN_WEEK),
    soonest: roundUp(useNow() + NOTICE, START_STEP),
    horizon,
    optionalIds: params.get('optional')?.split(',') ?? [],
  };
}

export type Question = ReturnType<typeof useQuestion>;
