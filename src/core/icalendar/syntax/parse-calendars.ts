import { CalendarError } from '../calendar-error.ts';
import { MAX_CALENDAR_BYTES, MAX_DEPTH, MAX_ENTRIES } from '../limits.ts';
import type { Warn } from '../warnings.ts';
import { asUtf8, isBlank, type Span } from './bytes.ts';
import { Component } from './component.ts';
import { LineScanner } from './line-scanner.ts';
import type { PropertyName } from './property-names.ts';
import { PropertyTable } from './property-table.ts';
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

const CALENDAR = 'VCALENDAR';
/** These belong directly to a calendar, so each one ends whatever was left open before it. */
const TOP_LEVEL = new Set(['VEVENT', 'VFREEBUSY', 'VTIMEZONE', 'VTODO', 'VJOURNAL']);

/** Builds calendars from BEGIN and END lines. If such a line is missing, only its own component is affected. */
class ComponentTree {
  readonly #calendars: Component[] = [];
  readonly #open: Component[] = [];
  /** Components found outside any calendar. They still count if an END:VCALENDAR follows. */
  #strays: Component[] = [];
  #entries = 0;
  readonly #table: PropertyTable;
  readonly #warn: Warn;

  constructor(bytes: Uint8Array, warn: Warn) {
    this.#table = new PropertyTable(bytes);
    this.#warn = warn;
  }

  get isInsideComponent(): boolean {
    return this.#open.length > 0;
  }

  begin(name: string, line: number): void {
    if (!this.isInsideComponent && name !== CALENDAR && !TOP_LEVEL.has(name)) return;
    if (TOP_LEVEL.has(name)) this.#abandonAbove(this.#depthOf(CALENDAR));
    this.#countEntry();
    const component = new Component(name, line, this.#table);
    const siblings = name === CALENDAR ? this.#calendars : (this.#innermost?.children ?? this.#strays);
    siblings.push(component);
    if (this.#open.push(component) > MAX_DEPTH) throw new CalendarError('too_deep');
  }

  end(name: string, line: number): void {
    this.#countEntry();
    const depth = this.#depthOf(name);
    if (depth >= 0) {
      this.#abandonAbove(depth);
      this.#open.pop();
    } else if (this.isInsideComponent) {
      this.#warn(line, 'bad_nesting');
    }
    if (name === CALENDAR) this.#adoptStrays();
  }

  add(name: PropertyName, line: number, span: Span): void {
    this.#countEntry();
    this.#innermost?.add(name, line, span);
  }

  addMalformed(line: number): void {
    this.#countEntry();
    this.#warn(line, 'bad_line');
  }

  finish(): Component[] {
    if (this.#calendars.length === 0) throw new CalendarError('not_a_calendar');
    if (this.#depthOf(CALENDAR) >= 0) throw new CalendarError('cut_short');
    for (const { line } of this.#strays) this.#warn(line, 'outside_calendar');
    return this.#calendars;
  }

  get #innermost(): Component | undefined {
    return this.#open[this.#open.length - 1];
  }

  #depthOf(name: string): number {
    let depth = this.#open.length - 1;
    while (depth >= 0 && this.#open[depth]?.name !== name) depth--;
    return depth;
  }

  #abandonAbove(depth: number): void {
    while (this.#open.length > depth + 1) this.#warn(this.#open.pop()?.line ?? 0, 'bad_nesting');
  }

  #adoptStrays(): void {
    for (const stray of this.#strays) this.#calendars.at(-1)?.children.push(stray);
    this.#strays = [];
  }

  #countEntry(): void {
    if (++this.#entries <= MAX_ENTRIES) return;
    throw new CalendarError('too_large', `the calendar is too large: it has over ${MAX_ENTRIES / 1e6} million entries`);
  }
}
