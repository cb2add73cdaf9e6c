import { useMemo } from 'react';
import { dayByDay, likelyKind } from '#core/scheduling/day-by-day.ts';
import { instantsOf } from '#core/time/calendar-page.ts';
import { findIanaZone } from '#core/time/iana-zone.ts';
import { DAY, MINUTE, roundUp } from '#core/time/instant.ts';
import { useAccount } from '#web/features/accounts/account.tsx';
import type { Someone } from '#web/features/accounts/person.tsx';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import type { Company } from './use-company.ts';
import { useEveryone } from './use-everyone.ts';
import { type Question, useQuestion } from './use-question.ts';

/** One page of the people × days grid, for me and a company. Until it is read, everyone is unknown. */
export function useWeek({ chosen }: Company) {
  const { zone } = useFormats();
  const people: Someone[] = [useAccount().user, ...chosen];
  const asked = useQuestion();
  const { page, soonest, minutes, isKindNamed } = asked;
  const length = minutes * MINUTE;
  const { start, end } = instantsOf(zone, page);
  // A plan that starts on the last evening may end after the week.
  const query = useEveryone({ start, end: end + roundUp(length, DAY) });
  const everyone = query.data;

  // A crowd's week takes a while on a slow phone, so it is worked out again only when what it is made of changes.
  const inputs = JSON.stringify([people.map(({ id }) => id), asked]);
  const { kind, ...week } = useMemo(() => {
    const participants = people.map(({ id }, index) => {
      const { intervals = [], timeZone } = everyone?.get(id) ?? {};
      const isRequired = index === 0 || !asked.optionalIds.includes(id);
      return { intervals, zone: (timeZone && findIanaZone(timeZone)) || zone, isRequired };
    });
    const days = { span: page, soonest, length, zone };
    const kind = isKindNamed ? asked.kind : likelyKind(participants, days);
    return {
      kind,
      timelines: participants.map(({ intervals }) => intervals),
      ...dayByDay(participants, { ...days, kind }),
    };
  }, [everyone, zone, inputs]);

  const question: Question = { ...asked, kind };
  return { ...week, query, people, question };
}

export type Week = ReturnType<typeof useWeek>;
