const FRENCH_FIRST = /\b1(?=(\s?–\s?\d+)?\s(janv|févr|mars|avr|mai|juin|juil|août|sept|oct|nov|déc))/g;

/** `Intl` writes "1 mars", where French has "1er mars". */
export function spellFirstOfMonth(locale: string, date: string): string {
  return locale.startsWith('fr') ? date.replace(FRENCH_FIRST, '1er') : date;
}
