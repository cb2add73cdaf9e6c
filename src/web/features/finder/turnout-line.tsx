import { useTranslation } from 'react-i18next';
import { isTaken, type Status } from '#core/availability/status.ts';
import type { Someone } from '#web/features/accounts/person.tsx';
import { fewNames } from '#web/lib/i18n/short-list.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { namerOf } from './names.ts';

const DOUBTS = ['partly', 'tentative', 'unknown'] as const;

/** Who can make one time, such as "4 are free, 1 unknown" or "Without Ben". The first of `people` is me. */
export function TurnoutLine({ people, statuses }: { people: Someone[]; statuses: Status[] }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const nameOf = namerOf(people.slice(1));
  const count = (wanted: Status) => statuses.filter((status) => status === wanted).length;
  const [total, free] = [people.length, count('available')];
  if (free === total) return total > 2 ? t('finder.all_free', { total }) : t('planner.all_free');

  const doubts = DOUBTS.filter(count).map((status) => t(`finder.${status}`, { count: count(status) }));
  const missing = people.flatMap((person, index) => {
    if (!isTaken(statuses[index] ?? 'unknown')) return [];
    return index === 0 ? t('finder.you') : nameOf(person);
  });
  // "Without Ben" is enough only if everyone else is free.
  const counts = doubts.length > 0 && [...(free > 0 ? [t('finder.free', { count: free })] : []), ...doubts].join(', ');
  const without = missing.length > 0 && t('finder.without', { names: fewNames(formats, missing) });
  return [counts, without].filter(Boolean).join(' · ');
}
