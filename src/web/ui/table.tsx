interface TableProps {
  label: string;
  columns: string[];
  /** A row's first cell is its name, which must be unique. */
  rows: [string, ...string[]][];
}

/** Figures, aligned to the right of their names. */
export function Table({ label, columns, rows }: TableProps) {
  return (
    <table aria-label={label} className="w-full text-right text-sm tabular-nums max-sm:text-xs">
      <thead className="text-subtle">
        <tr>
          {columns.map((column) => (
            <th key={column} scope="col" className="pb-2 font-semibold not-first:pl-2 first:text-left">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...cells]) => (
          <tr key={name} className="border-border border-t">
            <th scope="row" className="wrap-anywhere py-2 text-left font-normal">
              {name}
            </th>
            {cells.map((cell, index) => (
              <td key={columns[index + 1]}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
