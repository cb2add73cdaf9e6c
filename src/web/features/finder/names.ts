import { t } from 'i18next';
import type { Someone } from '#web/features/accounts/person.tsx';
import type { Formats } from '#web/lib/i18n/formats.ts';

const MOST_NAMED = 3;

/** Gives each person's first name, with the initial of their last name if someone else here has the same. */
export function namerOf(people: readonly Someone[]): (person: Someone) => string {
  const counts = new Map<string | null, number>();
  for (const { firstName } of people) counts.set(firstName, (counts.get(firstName) ?? 0) + 1);
  return ({ firstName, lastName }) => {
    const [initial] = lastName ?? '';
    return counts.get(firstName) !== 1 && initial ? `${firstName} ${initial}.` : (firstName ?? '');
  };
}

/** "Ana, Ben and 40 others", short enough for one line of a phone. */
export function fewNames({ list }: Formats, names: string[]): string {
  if (names.length <= MOST_NAMED) return list(names);
  const first = names.slice(0, MOST_NAMED - 1);
  return list([...first, t('common.others', { count: names.length - first.length })]);
}
