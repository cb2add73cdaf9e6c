import type { Someone } from '#web/features/accounts/person.tsx';

/** Gives each person's first name, with the initial of their last name if someone else here has the same. */
export function namerOf(people: readonly Someone[]): (person: Someone) => string {
  const counts = new Map<string | null, number>();
  for (const { firstName } of people) counts.set(firstName, (counts.get(firstName) ?? 0) + 1);
  return ({ firstName, lastName }) => {
    const [initial] = lastName ?? '';
    return counts.get(firstName) !== 1 && initial ? `${firstName} ${initial}.` : (firstName ?? '');
  };
}
