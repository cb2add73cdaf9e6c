import { t } from 'i18next';
import type { Formats } from './formats.ts';

export const NAMES_IN_SHORT_LIST = 6;

/** It never says "and 1 other", as that name would fit. */
export function nameUpTo(most: number) {
  return ({ list }: Formats, names: string[], total = names.length): string => {
    if (total <= most) return list(names);
    const first = names.slice(0, most - 1);
    return list([...first, t('common.others', { count: total - first.length })]);
  };
}

/** Names a few people and counts the rest. Give `total` if `names` holds only the first of them. */
export const shortList = nameUpTo(NAMES_IN_SHORT_LIST);

/** The same, short enough for one line of a phone: "Ana, Ben and 40 others". */
export const fewNames = nameUpTo(3);
