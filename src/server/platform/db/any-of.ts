/** A list for SQL's `in`. PostgreSQL refuses an empty list, so that becomes `['']`, which matches no id. */
export function anyOf(ids: Iterable<string>): string[] {
  const distinct = [...new Set(ids)];
  return distinct.length > 0 ? distinct : [''];
}
