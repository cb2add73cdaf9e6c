export interface TextPart {
  /** Where it starts in the text. */
  index: number;
  text: string;
  href?: string;
}

/** An invisible character ends a link, since some of them could make it look like another address. */
const CANDIDATE = /(?<![\p{L}\p{N}@./])(?:https?:\/\/|www\.)[\p{L}\p{N}][^\s<>"«»“”\p{C}]*/giu;
const OPENERS: Record<string, string> = { ')': '(', ']': '[', '}': '{' };

/** Leaves out the punctuation of the sentence around it, but not a bracket that the link itself opened. */
function trimEnd(link: string): string {
  const excess = new Map(
    Object.entries(OPENERS).map(([close, open]) => [close, link.split(close).length - link.split(open).length]),
  );
  let end = link.length;
  for (; ; end--) {
    const last = link.charAt(end - 1);
    const unopened = excess.get(last) ?? 0;
    if (unopened > 0) excess.set(last, unopened - 1);
    else if (!/[.,;:!?'’…]/.test(last)) return link.slice(0, end);
  }
}

/** Cuts a text into plain parts and links, which are only ever http or https. */
export function splitLinks(text: string): TextPart[] {
  const parts: TextPart[] = [];
  let done = 0;
  for (const { 0: candidate, index } of text.matchAll(CANDIDATE)) {
    const link = trimEnd(candidate);
    parts.push({ index: done, text: text.slice(done, index) });
    parts.push({ index, text: link, href: /^www/i.test(link) ? `https://${link}` : link });
    done = index + link.length;
  }
  return [...parts, { index: done, text: text.slice(done) }].filter((part) => part.text !== '');
}
