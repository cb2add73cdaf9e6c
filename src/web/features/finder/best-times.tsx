import { useQuery } from '@tanstack/react-query';
import { CalendarX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Suggestion } from '#contract/availability/availability.ts';
import { instantsOf } from '#core/time/calendar-page.ts';
import { HOUR, MINUTE, roundUp } from '#core/time/instant.ts';
import type { Interval } from '#core/time/interval.ts';
import { Dated } from '#web/features/availability/dated.tsx';
import { suggestionsQuery } from '#web/features/availability/queries.ts';
import { parseEnds, toRange } from '#web/lib/api/instants.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useNow } from '#web/lib/use-now.ts';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Folded } from '#web/ui/folded.tsx';
import { SuggestedTime } from './suggested-time.tsx';
import type { Company } from './use-company.ts';
import type { Question } from './use-question.ts';

const SHOWN_AT_FIRST = 3;
const START_STEP = 30 * MINUTE;
/** Suggestions start at least this far ahead, because people need time to hear of a proposal and vote on it. */
const NOTICE = HOUR;

export interface Proposal {
  times: Interval[];
  company: Company;
}

interface BestTimesProps {
  company: Company;
  question: Question;
  /** Draws what can be done with the times on show. */
  children: (proposal: Proposal) => ReactNode;
}

function useSuggestions({ chosen, conversationId }: Company, { span, minutes, kind, optionalIds }: Question) {
  const { start, end } = instantsOf(useFormats().zone, span);
  const soonest = roundUp(useNow() + NOTICE, START_STEP);
  const ids = chosen.map(({ id }) => id);
  return useQuery(
    suggestionsQuery({
      ...toRange({ start: Math.max(start, soonest), end }),
      userIds: ids.filter((id) => !optionalIds.includes(id)),
      optionalUserIds: ids.filter((id) => optionalIds.includes(id)),
      minutes,
      kind,
      conversationId,
    }),
  );
}

const hasUnknown = ({ people }: Suggestion) => people.some(({ status }) => status === 'unknown');

export function BestTimes({ company, question, children }: BestTimesProps) {
  const { t } = useTranslation();

  return (
    <Dated query={useSuggestions(company, question)}>
      {({ suggestions, closest }) => {
        const fits = suggestions.length > 0;
        const times = fits ? suggestions : closest;
        return (
          <>
            {!fits && <EmptyState icon={CalendarX} title={t('planner.none')} hint={t('planner.none_hint')} />}
            {!fits && times.length > 0 && <h3>{t('finder.closest')}</h3>}
            {times.length > 0 && (
              <Folded items={times} limit={SHOWN_AT_FIRST}>
                {(shown) => (
                  <>
                    <ol aria-label={t(fits ? 'planner.best' : 'finder.closest')} className="flex flex-col gap-2">
                      {shown.map((suggestion) => (
                        <SuggestedTime key={suggestion.start} suggestion={suggestion} company={company} />
                      ))}
                    </ol>
                    {shown.some(hasUnknown) && <p className="text-sm text-subtle">{t('finder.unknown_hint')}</p>}
                    {children({ times: shown.map(parseEnds), company })}
                  </>
                )}
              </Folded>
            )}
          </>
        );
      }}
    </Dated>
  );
}
