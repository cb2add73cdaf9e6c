import { groupBy } from '#core/group-by.ts';
import { fold } from '#core/text/fold.ts';
import { splitLinks } from '#core/text/links.ts';
import type { Span } from '#core/text/marks.ts';
import { UNSPACED } from '#core/text/scripts.ts';

/** Where a text names someone, from its "@". */
export interface Mention extends Span {
  userId: string;
}

export interface Named {
  id: string;
  firstName: string;
  lastName: string;
  username: string;
}

/** No first and last name together are longer than this. */
const LONGEST_NAME = 130;

const IN_WORD = String.raw`(?!${UNSPACED})[\p{L}\p{N}]`;

/** An "@" that starts a word, so not that of an e-mail address, with the text in which a name may follow. */
const AT = new RegExp(String.raw`(?<!${IN_WORD}[._+-]?|/)[@＠](?!\s)[^@＠\n]{0,${LONGEST_NAME}}`, 'gu');

/** Matches wherever a name may end. "@Jean-Pierre" does not name Jean. */
const NAME_END = new RegExp(String.raw`(?<=\S)(?!\p{M})(?:(?<=${UNSPACED}\p{M}?)|(?![-_]?${IN_WORD}))`, 'gu');

/** Every place outside a link where a mention may start, with the text from its "@" on. */
export function findAts(text: string): { start: number; typed: string }[] {
  if (!/[@＠]/.test(text)) return [];
  return splitLinks(text)
    .filter(({ href }) => !href)
    .flatMap((part) => [...part.text.matchAll(AT)].map((at) => ({ start: part.index + at.index, typed: at[0] })));
}

/** The names that a person answers to, the most familiar first. */
const namesOf = ({ firstName, lastName, username }: Named) =>
  [firstName, `${firstName} ${lastName}`.trim(), username].filter((name) => /^[^@＠]+$/.test(name));

type Alias = { userId: string; name: string };

/** Gives a function for the ids of those who answer to a name, whatever its case and accents. */
function directoryOf(people: Named[], aliases: Alias[] = []) {
  const entries = people.flatMap((person) => namesOf(person).map((name) => ({ userId: person.id, name })));
  const known = new Set(people.map(({ id }) => id));
  const byName = groupBy([...entries, ...aliases.filter(({ userId }) => known.has(userId))], ({ name }) => fold(name));
  return (name: string) => [...new Set(byName.get(fold(name))?.map(({ userId }) => userId))];
}

/** What to write after "@" for a person: the most familiar name that none of the other `people` has. */
export function mentionNameOf(person: Named, people: Named[]): string {
  const idsOf = directoryOf(people);
  const names = namesOf(person);
  return names.find((name) => idsOf(name).length === 1) ?? names.at(-1) ?? '';
}

interface Hints {
  /** Who the writer picked. It settles a name that several people have. */
  meantIds?: string[];
  /** The message before an edit. The names in it still count, even if their owners have since changed them. */
  before?: { content: string; mentions: Mention[] };
}

/** Finds which of the `people` a text names. The longest name wins, and one that may mean several people names nobody. */
export function findMentions(text: string, people: Named[], { meantIds = [], before }: Hints = {}): Mention[] {
  const ats = findAts(text);
  if (ats.length === 0) return [];
  const aliases = before?.mentions.map(({ userId, start, length }) => ({
    userId,
    name: before.content.slice(start + 1, start + length),
  }));
  const idsOf = directoryOf(people, aliases);
  const found = ats.flatMap(({ start, typed }) => {
    const length = [...typed.matchAll(NAME_END)].findLast(
      ({ index }) => idsOf(typed.slice(1, index)).length > 0,
    )?.index;
    return length ? { start, length, ids: idsOf(typed.slice(1, length)) } : [];
  });
  const certain = new Set(found.flatMap(({ ids }) => (ids.length === 1 ? ids : [])));
  const meant = new Set([...meantIds, ...(aliases ?? []).map(({ userId }) => userId)]);
  return found.flatMap(({ start, length, ids }) => {
    const [userId, another] = ids.length === 1 ? ids : ids.filter((id) => meant.has(id) && !certain.has(id));
    return userId && !another ? { userId, start, length } : [];
  });
}
