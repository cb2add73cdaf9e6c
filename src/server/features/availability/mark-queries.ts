import { DAY, type Instant } from '#core/time/instant.ts';
import type { Interval } from '#core/time/interval.ts';
import { dateAt, UTC } from '#core/time/zone.ts';
import { deleteBy, insertInto, listBy, upsertInto } from '#server/platform/db/by-key.ts';
import type { Database } from '#server/platform/db/engine.ts';
import type { SlotMarkRow } from './rows.ts';

export const listSlotMarksOfChange = listBy('slotMarks', 'userId', 'undoId');
export const insertRangeMark = insertInto('rangeMarks');
export const deleteRangeMark = deleteBy('rangeMarks', 'userId', 'id');
export const deleteRangeMarksOfKind = deleteBy('rangeMarks', 'userId', 'kind');

/** Queries are widened by this, because slots and whole days move with their owner's zone, by less than two days. */
const ZONE_SLACK = 2 * DAY;

export function listSlotMarks(db: Database, userIds: string[], range: Interval) {
  return db
    .selectFrom('slotMarks')
    .selectAll()
    .where('userId', 'in', userIds)
    .where('date', '>=', dateAt(UTC, range.start - ZONE_SLACK))
    .where('date', '<=', dateAt(UTC, range.end + ZONE_SLACK))
    .orderBy('date')
    .orderBy('slot')
    .execute();
}

/** The marks must be on different slots. */
export const saveSlotMarks = upsertInto('slotMarks', ['userId', 'date', 'slot']);

export async function deleteSlotMarks(db: Database, userId: string, slots: Pick<SlotMarkRow, 'date' | 'slot'>[]) {
  if (slots.length === 0) return;
  await db
    .deleteFrom('slotMarks')
    .where('userId', '=', userId)
    .where((row) =>
      row(
        row.refTuple('date', 'slot'),
        'in',
        slots.map(({ date, slot }) => row.tuple(date, slot)),
      ),
    )
    .execute();
}

export function listRangeMarks(db: Database, userIds: string[], since: Instant) {
  return db
    .selectFrom('rangeMarks')
    .selectAll()
    .where('userId', 'in', userIds)
    .where('endsAt', '>', since - ZONE_SLACK)
    .execute();
}
