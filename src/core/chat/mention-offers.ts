import { fold } from '#core/text/fold.ts';
import { findAts, type Named } from './mentions.ts';

/** The mention that is being typed just before the caret, if any. `query` is what follows its "@". */
export function mentionAtCaret(text: string, caret: number): { start: number; query: string } | undefined {
  const at = findAts(text.slice(0, caret)).at(-1);
  return at && at.start + at.typed.length === caret ? { start: at.start, query: at.typed.slice(1) } : undefined;
}

/** Those with a name, a part of one or a username that starts with the query. First names come before the rest. */
export function offersFor<Person extends Named>(query: string, people: Person[]): Person[] {
  const isWordEnded = /\s$/.test(query);
  const wanted = fold(query) + (isWordEnded ? ' ' : '');
  const offers = people
    .map((person) => ({ person, name: `${fold(`${person.firstName} ${person.lastName}`)} ` }))
    .filter(({ person, name }) =>
      ` ${name} ${name.replace(/[-']/g, ' ')} ${fold(person.username)}`.includes(` ${wanted}`),
    )
    .sort(
      (a, b) => Number(b.name.startsWith(wanted)) - Number(a.name.startsWith(wanted)) || a.name.localeCompare(b.name),
    )
    .map(({ person }) => person);
  // A space after a name that is one person's ends the mention, so that Enter sends again.
  return isWordEnded && offers.length === 1 ? [] : offers;
}
