import { APP_FAMILY } from './fonts.ts';
import { type Character, drawRuns, ELLIPSIS, isRightToLeft, readCharacters, runsOf, widthOf } from './shaping.ts';

/** The room that a text has, in pixels, and the sizes that it may take there. */
export interface Frame {
  width: number;
  height: number;
  largest: number;
  smallest: number;
  weight: number;
}

type Line = [start: number, end: number];

const SIZE_STEP = 2;
/** Most other scripts, and Vietnamese, reach further above and below the line than plain Latin does. */
const LEADING = { tight: 1.08, loose: 1.34 };

const WITHOUT_SPACES = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

/** The characters before which a line may break. In scripts that have no spaces, the runtime's dictionary finds the words. */
function breaksIn(characters: Character[]): number[] {
  const words = new Intl.Segmenter(undefined, { granularity: 'word' }).segment(
    characters.map(({ text }) => text).join(''),
  );
  const wordStarts = new Set(Array.from(words, ({ index }) => index));
  let offset = 0;
  return characters.flatMap(({ text, emoji }, index) => {
    const startsWord = wordStarts.has(offset);
    offset += text.length;
    const before = characters[index - 1];
    if (!before || text === ' ' || /^[\p{Pe}\p{Pf}!?:;,.、。，！？：；]/u.test(text)) return [];
    const isJoined = /[\p{Ps}\p{Pi}\u00a0\u202f]/u.test(before.text) || /[\u00a0\u202f]/.test(text);
    const isOpen =
      /[ \-–—/]/.test(before.text) || emoji || before.emoji || (startsWord && WITHOUT_SPACES.test(before.text + text));
    return isOpen && !isJoined ? index : [];
  });
}

function createWrapper(characters: Character[]) {
  const breaks = [...breaksIn(characters), characters.length];
  const widths = new Map<string, number>();
  const trim = ([start, end]: Line): Line => [start, characters[end - 1]?.text === ' ' ? end - 1 : end];
  function measure(line: Line): number {
    const width = widths.get(`${line}`) ?? widthOf(runsOf(characters, ...trim(line)));
    widths.set(`${line}`, width);
    return width;
  }
  function lastThatFits(start: number, ends: number[], width: number): number | undefined {
    const ahead = ends.filter((end) => end > start);
    const tooFar = ahead.findIndex((end) => measure([start, end]) > width);
    return tooFar < 0 ? ahead.at(-1) : ahead[tooFar - 1];
  }
  const anywhere = characters.map((_, index) => index + 1);
  /** Fills lines of `width` ems. A word that is wider than a line is cut, and `cutsWord` says so. */
  return function wrap(width: number) {
    const lines: Line[] = [];
    let cutsWord = false;
    for (let start = 0; start < characters.length; ) {
      const atWord = lastThatFits(start, breaks, width);
      const end = atWord ?? lastThatFits(start, anywhere, width) ?? start + 1;
      cutsWord ||= atWord === undefined;
      lines.push(trim([start, end]));
      start = end;
    }
    return { lines, cutsWord };
  };
}

/** Narrows the lines for as long as there are no more of them, so that the last is not a single word. */
function balance(wrap: ReturnType<typeof createWrapper>, width: number): Line[] {
  let best = wrap(width);
  for (let part = 0.95; part > 0.5 && best.lines.length > 1; part -= 0.05) {
    const next = wrap(width * part);
    if (next.cutsWord || next.lines.length > best.lines.length) break;
    best = next;
  }
  return best.lines;
}

/** Sets a text as large as its frame allows. If it does not fit at the smallest size, it ends in an ellipsis. */
export async function typeset(text: string, frame: Frame) {
  const characters = await readCharacters(text, frame.weight);
  const isPlain = characters.every((one) => one.typeface?.family === APP_FAMILY && !/[\u1ea0-\u1ef9]/.test(one.text));
  const leading = isPlain ? LEADING.tight : LEADING.loose;
  const wrap = createWrapper(characters);
  const roomAt = (size: number) => Math.max(1, Math.floor(frame.height / (size * leading)));
  let size = frame.largest;
  for (; size > frame.smallest; size -= SIZE_STEP) {
    const { lines, cutsWord } = wrap(frame.width / size);
    if (!cutsWord && lines.length <= roomAt(size)) break;
  }
  const [width, room] = [frame.width / size, roomAt(size)];
  const isCut = wrap(width).lines.length > room;
  // The ellipsis is at most an em wide.
  const lines = isCut ? wrap(width - 1).lines.slice(0, room) : balance(wrap, width);
  const last = lines.at(-1);
  const shown =
    isCut && last ? [...characters.slice(0, last[1]++), ...(await readCharacters(ELLIPSIS, frame.weight))] : characters;
  const rows = lines.map((line) => runsOf(shown, ...line));
  return {
    size,
    rows,
    width: Math.max(0, ...rows.map(widthOf)) * size,
    height: rows.length * size * leading,
    isRightToLeft: isRightToLeft(characters),
    /** `anchor` is the part of each line that lies left of `x`: 0, 0.5 or 1. */
    draw(x: number, top: number, colour: string, anchor = 0): string {
      const baselineOf = (row: number) => top + size * (leading * (row + 0.5) + 0.34);
      const drawn = rows.map((runs, row) => drawRuns(runs, x - anchor * widthOf(runs) * size, baselineOf(row), size));
      return `<g fill="${colour}">${drawn.join('')}</g>`;
    },
  };
}
