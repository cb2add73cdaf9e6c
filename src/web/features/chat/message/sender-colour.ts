import type { Person } from '#contract/accounts/accounts.ts';
import { dealColours } from '#core/chat/sender-colours.ts';

/** Every row asks, so the colours are dealt once for each list of members. */
const dealt = new WeakMap<Person[], (id: string) => number>();

/** The CSS colour of a person's name among these members. A deleted account has none of its own. */
export function colourOf(person: Person | null | undefined, members: Person[]): string {
  if (!person) return 'var(--subtle)';
  const colours = dealt.get(members) ?? dealColours(members.map(({ id }) => id));
  dealt.set(members, colours);
  return `var(--sender-${colours(person.id) + 1})`;
}
