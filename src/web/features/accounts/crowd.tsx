import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Person } from '#contract/accounts/accounts.ts';
import { fold } from '#core/text/fold.ts';
import { Folded } from '#web/ui/folded.tsx';
import { Rows } from '#web/ui/rows.tsx';
import { SearchField } from '#web/ui/search-field.tsx';
import { fullName } from './person.tsx';

export const CROWD_SIZE = 12;

/** What was typed, without the spaces around it or the "@" of a username. */
export const searchWords = (text: string) => text.trim().replace(/^@/, '');

export const peopleMatching = <One extends Person>(people: One[], words: string) =>
  people.filter((person) => fold(`${fullName(person)} ${person.username}`).includes(fold(words)));

interface CrowdProps<One> {
  people: One[];
  limit?: number;
  children: (shown: One[]) => ReactNode;
}

/** A list of people of any length. Past `limit` it is folded, with a search that ignores case and accents. */
export function Crowd<One extends Person>({ people, limit = CROWD_SIZE, children }: CrowdProps<One>) {
  const { t } = useTranslation();
  const [text, setText] = useState('');
  const q = searchWords(text);
  const matches = peopleMatching(people, q);
  return (
    <>
      {(people.length > limit || text !== '') && (
        <SearchField
          label={t('friends.filter', { total: people.length })}
          hint={matches.length === 0 && t('friends.no_match', { q })}
          value={text}
          onChange={setText}
        />
      )}
      <Folded items={matches} limit={limit}>
        {children}
      </Folded>
    </>
  );
}

interface CrowdListProps<One> extends Omit<CrowdProps<One>, 'children'> {
  label?: string;
  /** Draws one person's `PersonRow`. */
  children: (person: One) => ReactNode;
}

export function CrowdList<One extends Person>({ label, children, ...crowd }: CrowdListProps<One>) {
  return <Crowd {...crowd}>{(shown) => <Rows label={label}>{shown.map(children)}</Rows>}</Crowd>;
}
