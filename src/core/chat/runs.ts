import { splitLinks, type TextPart } from '#core/text/links.ts';
import { findMarks, type Style } from '#core/text/marks.ts';
import type { Mention } from './mentions.ts';

/** A stretch of a message that is drawn in one way. */
export interface Run extends TextPart {
  styles?: Style[];
  /** The person whom it mentions. */
  userId?: string;
}

function partsBetween(text: string, from: number, to: number, mentions: Mention[]): Run[] {
  const parts: Run[] = [];
  let done = from;
  const addUpTo = (end: number) =>
    parts.push(...splitLinks(text.slice(done, end)).map((part) => ({ ...part, index: done + part.index })));
  for (const { start, length, userId } of mentions) {
    if (start < done || start + length > to) continue;
    addUpTo(start);
    done = start + length;
    parts.push({ index: start, text: text.slice(start, done), userId });
  }
  addUpTo(to);
  return parts;
}

/** Cuts a message at its marks, links and mentions. The runs hold all its text but the marks. */
export function runsOf(text: string, mentions: Mention[] = []): Run[] {
  const runs: Run[] = [];
  let styles: Style[] = [];
  let done = 0;
  const addUpTo = (end: number) =>
    runs.push(...partsBetween(text, done, end, mentions).map((part) => ({ ...part, styles })));
  for (const { start, length, style } of findMarks(text, mentions)) {
    addUpTo(start);
    styles = styles.includes(style) ? styles.filter((other) => other !== style) : [...styles, style];
    done = start + length;
  }
  addUpTo(text.length);
  return runs;
}
