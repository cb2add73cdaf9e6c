const keyOf = (text: string) => text.normalize().toLowerCase().replaceAll('’', "'").replace(/\s+/g, ' ').trim();

/** Ignores case and spacing. Unlike a search, it minds accents, because "pâte" and "pâté" are different things. */
export const isSameText = (one: string, other: string) => keyOf(one) === keyOf(other);

/** Of the texts that are the same, this keeps the first. */
export const distinctTexts = (texts: string[]) =>
  texts.filter((text, index) => texts.findIndex((other) => isSameText(other, text)) === index);
