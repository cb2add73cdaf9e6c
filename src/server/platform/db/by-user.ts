import { groupBy } from '#core/group-by.ts';

/** Groups the rows of one query by key, so that loading many things does not take one query for each. */
export function groupedBy<Row>(rows: readonly Row[], keyOf: (row: Row) => string): (key: string) => Row[] {
  const groups = groupBy(rows, keyOf);
  return (key) => groups.get(key) ?? [];
}

export const byUser = <Row extends { userId: string }>(rows: readonly Row[]) => groupedBy(rows, (row) => row.userId);
