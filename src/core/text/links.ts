import { UNSPACED } from './scripts.ts';

export interface TextPart {
  /** Where it starts in the text. */
  index: number;
  text: string;
  href?: string;
}

const { raw } = String;

const START = raw`(?<![a-z])https?://|(?<![\p{sc=Latin}\p{N}@./])www\.(?=[\p{L}\p{M}\p{N}-]{1,63}\.[\p{L}\p{N}])`;

/** An emoji ends a link. So does an invisible character, since some of them could make it look like another address. */
const LETTER = raw`(?![\p{DI}\p{ExtPict}]|\d\ufe0f?\u20e3)[\p{L}\p{M}\p{N}]`;

/** A host may be in any script, but "example.org好吗" is a host and then a word. */
const HOST_LETTER = raw`(?!${UNSPACED}(?<=\.[a-z\d:]{1,20}.))${LETTER}`;
const HOST = `${HOST_LETTER}(?:[-._:@%]{0,3}${HOST_LETTER})*`;

/** Outside ASCII, only the signs that are found inside words and titles belong to a link. Persian needs the non-joiner. */
const SIGN = raw`[!#-'*-/:;=?@\\^_|~’‐–·・°×׳״་]|(?<=\p{sc=Arabic})\u200c(?=\p{sc=Arabic})`;

/** An address may hold another after a slash or an equals sign. After a word or a comma, that is a second link. */
const PLAIN = `(?!https?://(?<=(?:[,;]|[^ -~])https?://))(?:${LETTER}|${SIGN})`;

/** A bracket belongs to a link only if the link both opens and closes it. */
const inBrackets = (inner: string) => raw`[(\[{](?:${inner})*[)\]}]`;
const BRACKETED = `${inBrackets(`${PLAIN}|${inBrackets(PLAIN)}`)}|(?<=_|[^ -~])（(?:${PLAIN})*）`;

/** The punctuation at the end belongs to the sentence. */
const PATH = `[/?#](?:${PLAIN}|${BRACKETED})*(?<![.,;:!?'’*|–·・])`;

const LINK = new RegExp(`(?:${START})${HOST}(?:${PATH})?`, 'giu');

/** In "/map見てね" the words follow the address, while in "/東京", "/2027年/a" or a wiki's "/T恤" they are part of it. */
const BEFORE_GLUED_WORDS = new RegExp(raw`^(?!.*/wiki/)[!-~]*[a-z\d](?=${UNSPACED}[^/.=]*$)`, 'iu');

/** Cuts a text into plain parts and links, which are only ever http or https. */
export function splitLinks(text: string): TextPart[] {
  const parts: TextPart[] = [];
  let done = 0;
  for (const { 0: found, index } of text.matchAll(LINK)) {
    const link = BEFORE_GLUED_WORDS.exec(found)?.[0] ?? found;
    parts.push({ index: done, text: text.slice(done, index) });
    parts.push({ index, text: link, href: /^www/i.test(link) ? `https://${link}` : link });
    done = index + link.length;
  }
  return [...parts, { index: done, text: text.slice(done) }].filter((part) => part.text !== '');
}
