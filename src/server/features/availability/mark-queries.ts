import { DAY, type Instant } from '#core/time/instant.ts';
import type { Interval } from '#core/time/interval.ts';
import { dateAt, UTC } from '#core/time/zone.ts';
import type { Database } from '#server/platform/db/engine.ts';
import { incoming } from '#server/platform/db/incoming.ts';
import type { RangeMarkRow, SlotMarkRow } from './rows.ts';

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

export function listSlotMarksOfChange(db: Database, userId: string, undoId: string) {
  return db
    .selectFrom('slotMarks')
    .selectAll()
    .where((row) => row.and({ userId, undoId }))
    .execute();
}

/** The marks must be on different slots. */
export async function saveSlotMarks(db: Database, marks: SlotMarkRow[]) {
  if (marks.length === 0) return;
  const changes = incoming<SlotMarkRow>('status', 'note', 'setAt', 'notedAt', 'timeZone', 'undoId', 'replaced');
  await db
    .insertInto('slotMarks')
    .values(marks)
    .onConflict((conflict) => conflict.columns(['userId', 'date', 'slot']).doUpdateSet(changes))
    .execute();
}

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

export async function insertRangeMark(db: Database, mark: RangeMarkRow) {
  await db.insertInto('rangeMarks').values(mark).execute();
  return mark;
}

export async function deleteRangeMarks(db: Database, match: Partial<RangeMarkRow> & { userId: string }) {
  await db
    .deleteFrom('rangeMarks')
    .where((row) => row.and(match))
    .execute();
}
