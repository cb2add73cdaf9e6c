import { useSearchParams } from 'wouter';
import { MAX_MEETING_MINUTES, MIN_MEETING_MINUTES } from '#contract/limits.ts';
import { MONTHS_AHEAD } from '#core/availability/horizon.ts';
import { KINDS_OF_TIME } from '#core/scheduling/kinds-of-time.ts';
import { DAYS_IN_WEEK, spanFrom } from '#core/time/calendar-page.ts';
import { addMonths } from '#core/time/plain-date.ts';
import { useToday } from '#web/lib/use-now.ts';
import { useDateParam } from '#web/lib/use-search-param.ts';

export const RANGES_IN_WEEKS = [1, 2, 4, 8] as const;
const USUAL_MINUTES = 120;

/** The question put to the finder, read from the URL. An invalid value is replaced by the default. */
export function useQuestion() {
  const [params] = useSearchParams();
  const today = useToday();
  const from = useDateParam('from');
  const horizon = addMonths(today, MONTHS_AHEAD);
  const minutes = Number(params.get('minutes'));
  const isLength = Number.isInteger(minutes) && minutes >= MIN_MEETING_MINUTES && minutes <= MAX_MEETING_MINUTES;
  const kind = KINDS_OF_TIME.find((name) => name === params.get('kind')) ?? 'any';
  const usualWeeks = kind === 'whole_weekend' ? 4 : 1;
  const weeks = RANGES_IN_WEEKS.find((count) => count === Number(params.get('weeks'))) ?? usualWeeks;
  return {
    minutes: isLength ? minutes : USUAL_MINUTES,
    kind,
    weeks,
    span: spanFrom(from && from > today && from <= horizon ? from : today, weeks * DAYS_IN_WEEK),
    horizon,
    optionalIds: params.get('optional')?.split(',') ?? [],
  };
}

export type Question = ReturnType<typeof useQuestion>;
