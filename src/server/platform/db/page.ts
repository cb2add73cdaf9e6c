import { type SelectQueryBuilder, sql } from 'kysely';
import { PAGE_SIZE } from '#contract/limits.ts';

/** Reads a page, newest first, plus one row that tells whether another page follows. The id breaks ties. */
export function readPage<Tables, Table extends keyof Tables, Row>(
  query: SelectQueryBuilder<Tables, Table, Row>,
  offset: number,
) {
  return query
    .orderBy(sql.ref('createdAt'), 'desc')
    .orderBy(sql.ref('id'))
    .limit(PAGE_SIZE + 1)
    .offset(offset)
    .execute();
}

export function toPage<Row, Item>(rows: Row[], present: (row: Row) => Item) {
  return { items: rows.slice(0, PAGE_SIZE).map(present), hasMore: rows.length > PAGE_SIZE };
}
