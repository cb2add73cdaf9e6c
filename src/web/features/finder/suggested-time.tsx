import { useTranslation } from 'react-i18next';
import type { Suggestion } from '#contract/availability/availability.ts';
import { fromApiStatus, type Status } from '#core/availability/status.ts';
import { useAccount } from '#web/features/accounts/account.tsx';
import { parseEnds } from '#web/lib/api/instants.ts';
import { placeOf } from '#web/lib/i18n/formats.ts';
import { shortList } from '#web/lib/i18n/short-list.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { Attendees } from './attendees.tsx';

import { PlanLink } from './plan-link.tsx';
import { TimeHeading } from './time-heading.tsx';
import type { Company } from './use-company.ts';

export function SuggestedTime({ suggestion, company }: { suggestion: Suggestion; company: Company }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const { user } = useAccount();
  const time = parseEnds(suggestion);
  const people = [user, ...company.chosen].flatMap((person) =>
    suggestion.people
      .filter(({ userId }) => userId === person.id)
      .map((standing) => ({ ...standing, status: fromApiStatus(standing), person })),
  );
  const having = (...statuses: Status[]) => people.filter(({ status }) => statuses.includes(status));
  const total = people.length;
  const free = having('available').length;
  const doubts = (['partly', 'tentative', 'unknown'] as const).flatMap((status) => {
    const count = having(status).length;
    return count > 0 ? t(`finder.${status}`, { count }) : [];
  });
  const missing = having('busy', 'unavailable').map(({ person }) =>
    person === user ? t('finder.you') : (person.firstName ?? ''),
  );
  const localTimeIn = (timeZone: string) => {
    const there = formats.timeElsewhere(time.start, timeZone);
    return there && t('planner.local_time', { time: there, place: placeOf(timeZone) });
  };
  const everyone = total > 2 ? t('finder.all_free', { total }) : t('planner.all_free');
  const some = free > 0 ? t('planner.some_free', { count: free, total }) : [];
  return (
    <li className="flex flex-col gap-3 rounded-md bg-inset p-4">
      <div className="font-semibold text-sm">
        <TimeHeading time={time} />
        <p className={`mt-1 ${free === total ? 'text-success' : 'text-subtle'}`}>
          {free === total ? everyone : [some, doubts].flat().join(', ')}
        </p>
        {missing.length > 0 && <p>{t('finder.without', { names: shortList(formats, missing) })}</p>}
      </div>
      <Attendees people={people.map((one) => ({ ...one, localTime: localTimeIn(one.timeZone) }))} />
      <PlanLink time={time} company={company} />
    </li>
  );
}
