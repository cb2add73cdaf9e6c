import type { Span } from './bytes.ts';
import { Property } from './property.ts';
import type { PropertyName } from './property-names.ts';

export const NO_ROW = -1;
const [LINE, START, END, NEXT, COLUMNS] = [0, 1, 2, 3, 4];

/**
 * Records where each property lies in the file, with the rows of one component linked in a chain. The rows are numbers
 * in one array, because with an object for each, collecting garbage took longer than reading.
 */
export class PropertyTable {
  readonly #bytes: Uint8Array;
  readonly #names: PropertyName[] = [];
  #cells = new Int32Array(256 * COLUMNS);

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  /** Returns the new row. */
  addAfter(previous: number, name: PropertyName, line: number, { start, end }: Span): number {
    const row = this.#names.push(name) - 1;
    const at = row * COLUMNS;
    if (at === this.#cells.length) this.#grow();
    const cells = this.#cells;
    cells[at + LINE] = line;
    cells[at + START] = start;
    cells[at + END] = end;
    cells[at + NEXT] = NO_ROW;
    if (previous !== NO_ROW) cells[previous * COLUMNS + NEXT] = row;
    return row;
  }

  /** Follows the chain from the row `from`, itself included, to the first row with that name. */
  find(name: PropertyName, from: number): number {
    let row = from;
    while (row !== NO_ROW && this.#names[row] !== name) row = this.next(row);
    return row;
  }

  next(row: number): number {
    return this.#cell(row, NEXT);
  }

  property(row: number): Property {
    return new Property(this.#cell(row, LINE), this.#bytes, this.#cell(row, START), this.#cell(row, END));
  }

  #cell(row: number, column: number): number {
    return this.#cells[row * COLUMNS + column] ?? NO_ROW;
  }

  #grow(): void {
    const cells = new Int32Array(this.#cells.length * 2);
    cells.set(this.#cells);
    this.#cells = cells;
  }
}
