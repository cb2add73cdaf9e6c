import { t } from 'i18next';
import type { Formats } from './formats.ts';

export const NAMES_IN_SHORT_LIST = 6;

/** "Ana, Ben and 40 others". */
export function shortList({ list }: Formats, names: string[], total = names.length): string {
  if (total <= NAMES_IN_SHORT_LIST) return list(names);
  const first = names.slice(0, NAMES_IN_SHORT_LIST - 1);
  return list([...first, t('common.others', { count: total - first.length })]);
}
