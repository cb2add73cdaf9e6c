import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Suggestion } from '#contract/availability/availability.ts';
import { instantsOf } from '#core/time/calendar-page.ts';
import type { Interval } from '#core/time/interval.ts';
import { Dated } from '#web/features/availability/dated.tsx';
import { suggestionsQuery } from '#web/features/availability/queries.ts';
import { parseEnds, toRange } from '#web/lib/api/instants.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { Folded } from '#web/ui/folded.tsx';
import { Skeleton } from '#web/ui/loading.tsx';
import { Rows } from '#web/ui/rows.tsx';
import { SuggestedTime } from './suggested-time.tsx';
import type { Company } from './use-company.ts';
import type { Question } from './use-question.ts';

const SHOWN_AT_FIRST = 3;

export interface Proposal {
  /** The times that are ticked. There are none while the best times are being read. */
  times: Interval[];
  company: Company;
}

interface BestTimesProps {
  company: Company;
  question: Question;
  /** Holds the read back while the company or the question may still change. */
  isWaiting: boolean;
  /** Draws what can be done with the ticked times. It stays mounted while they are read again. */
  children: (proposal: Proposal) => ReactNode;
}

/** The first few times are ticked until the person ticks their own. Those ticks hold for as long as `subject` does. */
function useTicks(times: Suggestion[], subject: string) {
  const [own, setOwn] = useState<{ subject: string; starts: string[] }>();
  const starts = own?.subject === subject ? own.starts : times.slice(0, SHOWN_AT_FIRST).map(({ start }) => start);
  const toggle = (start: string) =>
    setOwn({ subject, starts: starts.includes(start) ? starts.filter((one) => one !== start) : [...starts, start] });
  return { ticked: times.filter(({ start }) => starts.includes(start)), toggle };
}

export function BestTimes({ company, question, isWaiting, children }: BestTimesProps) {
  const { t } = useTranslation();
  const { span, soonest, minutes, kind, optionalIds } = question;
  const { start, end } = instantsOf(useFormats().zone, span);
  const ids = company.chosen.map(({ id }) => id);
  const asked = {
    userIds: ids.filter((id) => !optionalIds.includes(id)),
    optionalUserIds: ids.filter((id) => optionalIds.includes(id)),
    minutes,
    kind,
    conversationId: company.conversationId,
  };
  const query = useQuery({
    ...suggestionsQuery({ ...toRange({ start: Math.max(start, soonest), end }), ...asked }),
    enabled: !isWaiting,
  });
  const { suggestions = [], closest = [] } = query.data ?? {};
  const fits = suggestions.length > 0;
  const times = fits ? suggestions : closest;
  const { ticked, toggle } = useTicks(times, JSON.stringify([asked, span.first]));
  return (
    <>
      <Dated query={query} placeholder={<Skeleton className="h-58" />}>
        {() => (
          <>
            {!fits && (
              <p className="text-sm text-subtle">
                <span className="font-semibold text-foreground">{t('planner.none')}</span>{' '}
                {t(times.length > 0 ? 'finder.closest_hint' : 'planner.none_hint')}
              </p>
            )}
            <Folded items={times} limit={SHOWN_AT_FIRST}>
              {(shown) => (
                <Rows label={t(fits ? 'planner.best' : 'finder.closest')} isRuled>
                  {shown.map((time) => (
                    <SuggestedTime
                      key={time.start}
                      suggestion={time}
                      company={company}
                      isTicked={ticked.includes(time)}
                      onToggle={() => toggle(time.start)}
                    />
                  ))}
                </Rows>
              )}
            </Folded>
          </>
        )}
      </Dated>
      {children({ times: ticked.map(parseEnds).sort((a, b) => a.start - b.start), company })}
    </>
  );
}
