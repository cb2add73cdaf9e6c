import { groupBy } from '#core/group-by.ts';

/** Deals out the rows of one query on many things, so that more things cost no more queries. */
export function groupedBy<Row>(rows: readonly Row[], keyOf: (row: Row) => string): (key: string) => Row[] {
  const groups = groupBy(rows, keyOf);
  return (key) => groups.get(key) ?? [];
}

export const byUser = <Row extends { userId: string }>(rows: readonly Row[]) => groupedBy(rows, (row) => row.userId);
