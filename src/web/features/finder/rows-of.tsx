import { t } from 'i18next';
import type { Status } from '#core/availability/status.ts';
import { PersonAvatar, type Someone } from '#web/features/accounts/person.tsx';
import type { GridRow } from '#web/features/availability/people-grid.tsx';
import { namerOf } from './names.ts';

/** A grid's rows, from its columns' statuses. The first of `people` is me. */
export function rowsOf(people: Someone[], columns: { statuses: Status[] }[]): GridRow[] {
  const nameOf = namerOf(people.slice(1));
  return people.map((person, index) => ({
    key: person.id,
    name: index === 0 ? t('grid.you') : nameOf(person),
    face: <PersonAvatar person={person} size="tiny" />,
    statuses: columns.map(({ statuses }) => statuses[index] ?? 'unknown'),
  }));
}
