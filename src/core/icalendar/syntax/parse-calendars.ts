import { CalendarError } from '../calendar-error.ts';
import { MAX_CALENDAR_BYTES } from '../limits.ts';
import type { Warn } from '../warnings.ts';
import { asUtf8, isBlank } from './bytes.ts';
import type { Component } from './component.ts';
import { ComponentTree } from './component-tree.ts';
import { LineScanner } from './line-scanner.ts';
import { WordMatcher } from './word-matcher.ts';

const PROGRESS_BYTES = 512 * 1024;
const commonComponents = new WordMatcher(['VEVENT', 'VALARM']);

/** Every VCALENDAR of a file, with only the properties that bear on time. */
export function parseCalendars(file: Uint8Array, warn: Warn, onProgress?: (fraction: number) => void): Component[] {
  if (file.length > MAX_CALENDAR_BYTES) throw new CalendarError('too_large');
  const bytes = asUtf8(file);
  if (isBlank(bytes, 0, bytes.length)) throw new CalendarError('empty');
  const lines = new LineScanner(bytes);
  const tree = new ComponentTree(bytes, warn);
  while (lines.position < bytes.length) {
    onProgress?.(lines.position / bytes.length);
    const pause = lines.position + PROGRESS_BYTES;
    while (lines.position < pause && lines.next()) {
      readLine(lines, tree);
      if (lines.swallowedEventLine && tree.isInsideComponent) warn(lines.swallowedEventLine, 'bad_nesting');
    }
  }
  return tree.finish();
}

function readLine(lines: LineScanner, tree: ComponentTree): void {
  if (lines.name === 'BEGIN') tree.begin(componentName(lines), lines.line);
  else if (lines.name === 'END') readEnd(componentName(lines), lines.line, tree);
  else if (!tree.isInsideComponent) return;
  else if (lines.name) tree.add(lines.name, lines.line, lines);
  else if (lines.isMalformed) tree.addMalformed(lines.line);
}

function componentName(lines: LineScanner): string {
  return commonComponents.match(lines.bytes, lines.start + 1, lines.end) ?? lines.property().keyword();
}

/** A file with no final line break runs into whatever was appended to it, which may be another calendar. */
function readEnd(name: string, line: number, tree: ComponentTree): void {
  tree.end(name.startsWith('VCALENDAR') ? 'VCALENDAR' : name, line);
  if (name.endsWith('BEGIN:VCALENDAR')) tree.begin('VCALENDAR', line);
}
