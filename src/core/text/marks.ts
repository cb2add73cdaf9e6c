import { splitLinks } from './links.ts';

export type Style = 'bold' | 'italic' | 'struck' | 'code';

export interface Span {
  start: number;
  length: number;
}

/** A mark that turns a style on or off, and is not shown. */
export interface Mark extends Span {
  style: Style;
}

const STYLES: Record<string, Style> = { '*': 'bold', _: 'italic', '~': 'struck' };

/** Three backticks may enclose several lines. One follows the same rules as the other marks. */
const CODE = /```(?!`)[\s\S]*?[^`]```|(?<![\p{L}\p{N}`])`(?!\s)[^`\n]+(?<!\s)`(?![\p{L}\p{N}`])/gu;

const OPENING_LINE = /(?<![^\n])```\n/y;
const CLOSING_LINE = /(?<=\n)```(?![^\n])/y;

/** A mark opens at the start of a word. A doubled mark, a shrug's arm and the mouth of ^_^ do not. */
const OPENS = /(?<![\p{L}\p{N}\\¯)\]]|\p{L}\p{M}{1,3})([*_~])(?!\s|\1|$)(?<!\1\1)(?<![\^;.>=-]_(?=[\^;.<=-]))/uy;
const CLOSES = /(?<!\s)([*_~])(?![\p{L}\p{N}]|\1)(?<!\1\1)/uy;

/** What is neither a mark nor a line's end counts only if it gives a pair of marks something to enclose. */
const TOKEN = /[*_~\n]|[\p{L}\p{N}\p{So}]+/gu;

function isAt(pattern: RegExp, text: string, index: number): boolean {
  pattern.lastIndex = index;
  return pattern.test(text);
}

/** The marks at the very end of a link are left out of it, as they may close a style that began before the link. */
function linkSpans(text: string): Span[] {
  return splitLinks(text).flatMap(({ index, text: link, href }) => {
    if (!href) return [];
    let length = link.length;
    while ('*_~.,!?'.includes(link.charAt(length - 1))) length--;
    return { start: index, length };
  });
}

/** Styles may nest, but they never cross each other or a line's end. */
function pairMarks(text: string, isLiteral: Uint8Array): Mark[] {
  const paired: Mark[] = [];
  let open: Mark[] = [];
  let lastWord = -1;
  for (const { 0: token, index: start } of text.matchAll(TOKEN)) {
    const style = STYLES[token.charAt(0)];
    if (token === '\n') open = [];
    if (!style) lastWord = start;
    if (!style || isLiteral[start]) continue;
    const mark = { start, length: 1, style };
    const opener = open.find((other) => other.style === style);
    if (opener && opener.start < lastWord && isAt(CLOSES, text, start)) {
      paired.push(opener, mark);
      open = open.slice(0, open.indexOf(opener));
    } else if (isAt(OPENS, text, start)) open = [...open.filter((other) => other !== opener), mark];
  }
  return paired;
}

/** Three backticks that have a line to themselves take its break with them, or the line would be drawn empty. */
function marksAround(text: string, { start, length }: Span): Mark[] {
  const end = start + length;
  const ticks = text.startsWith('```', start) ? 3 : 1;
  const opening = isAt(OPENING_LINE, text, start) ? ticks + 1 : ticks;
  const closing = isAt(CLOSING_LINE, text, end - ticks) ? ticks + 1 : ticks;
  return [
    { start, length: opening, style: 'code' },
    { start: end - closing, length: closing, style: 'code' },
  ];
}

/** Finds the marks that people type in WhatsApp, in order. None is found inside code, a link or one of `names`. */
export function findMarks(text: string, names: Span[]): Mark[] {
  if (!/[*_~`]/.test(text)) return [];
  const code = [...text.matchAll(CODE)]
    .filter(([found]) => /[^\s`]/.test(found))
    .map(({ 0: found, index }) => ({ start: index, length: found.length }));
  const isLiteral = new Uint8Array(text.length);
  for (const { start, length } of [...code, ...linkSpans(text), ...names]) isLiteral.fill(1, start, start + length);
  const backticks = code.flatMap((span) => marksAround(text, span));
  return [...backticks, ...pairMarks(text, isLiteral)].sort((a, b) => a.start - b.start);
}

/** The words of a message, for a place that shows no styles, such as a preview or a push. */
export function withoutMarks(text: string, names: Span[] = []): string {
  let [words, done] = ['', 0];
  for (const { start, length } of findMarks(text, names)) {
    words += text.slice(done, start);
    done = start + length;
  }
  return words + text.slice(done);
}
