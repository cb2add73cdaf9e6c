import { isEmoji } from '#core/text/graphemes.ts';

const MOST_EMOJI = 3;

/** Three of the longest emoji, with spaces between them, are shorter than this. */
const MOST_LENGTH = 60;

/** Whether a text is one to three emoji and nothing else. A bare ©, ® or ™ is drawn as a letter, so it does not count. */
export function isLoneEmoji(text: string): boolean {
  if (text.length > MOST_LENGTH || /[a-z]|[©®™](?!\ufe0f)/i.test(text)) return false;
  const signs = [...new Intl.Segmenter().segment(text)].map(({ segment }) => segment).filter((sign) => sign.trim());
  return signs.length > 0 && signs.length <= MOST_EMOJI && signs.every(isEmoji);
}
