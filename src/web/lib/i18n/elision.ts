import type { i18n as I18n } from 'i18next';

/** H and y are left out: eliding before them depends on how the name is said, and the full word is never wrong. */
const STARTS_WITH_VOWEL = /^[aeiouœæ]/i;

/** French drops an e before a vowel: `{{name, de}}` gives "de Ben" and "d’Élodie". */
export function addElision(i18n: I18n): void {
  for (const word of ['de', 'que'])
    i18n.services.formatter?.add(word, (name: string) =>
      STARTS_WITH_VOWEL.test(name.normalize('NFD')) ? `${word.slice(0, -1)}’${name}` : `${word} ${name}`,
    );
}
