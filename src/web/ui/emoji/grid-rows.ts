import type { Cell, Section } from './sections.ts';

/** A row with no cells is its section's heading. */
export interface GridRow {
  section: Section['id'];
  cells: Cell[];
}

export type Place = { row: number; column: number };

/** The first row is a heading. */
export const FIRST_PLACE: Place = { row: 1, column: 0 };

export function rowsOf(sections: Section[], columns: number): GridRow[] {
  return sections.flatMap(({ id, cells }) => [
    { section: id, cells: [] },
    ...Array.from({ length: Math.ceil(cells.length / columns) }, (_, row) => ({
      section: id,
      cells: cells.slice(row * columns, (row + 1) * columns),
    })),
  ]);
}

const LAST = Number.POSITIVE_INFINITY;
const PAGE_ROWS = 6;

/** Where a key leads, or nothing if it is not a key that moves. Headings are stepped over, and the ends hold. */
export function placeAfter(key: string, from: Place, rows: GridRow[]): Place | undefined {
  const lengthOf = (row: number) => rows[row]?.cells.length ?? 0;
  function go(step: number, column = from.column): Place {
    const reached = Math.min(Math.max(from.row + step, FIRST_PLACE.row), rows.length - 1);
    const row = lengthOf(reached) > 0 ? reached : reached + Math.sign(step);
    return step !== 0 && row === from.row ? from : { row, column: Math.min(column, lengthOf(row) - 1) };
  }
  const places: Record<string, Place> = {
    ArrowLeft: from.column > 0 ? go(0, from.column - 1) : go(-1, LAST),
    ArrowRight: from.column < lengthOf(from.row) - 1 ? go(0, from.column + 1) : go(1, 0),
    ArrowUp: go(-1),
    ArrowDown: go(1),
    PageUp: go(-PAGE_ROWS),
    PageDown: go(PAGE_ROWS),
    Home: go(0, 0),
    End: go(0, LAST),
  };
  return places[key];
}
