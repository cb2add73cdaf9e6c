import type { marks } from '#contract/availability/marks.ts';
import type { Body } from '#contract/route.ts';
import { ownHorizon } from '#core/availability/horizon.ts';
import { slotOn } from '#core/availability/slots.ts';
import { ianaZone } from '#core/time/iana-zone.ts';
import { hullOf } from '#core/time/interval.ts';
import type { Context } from '#server/platform/context.ts';
import { fromJson, toJson } from '#server/platform/db/json.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { runSteps } from '#server/platform/fairness/run-steps.ts';
import { refuseIfChanged } from '#server/platform/http/conflicts.ts';
import { accessAvailabilityOf, type VisibleSlot } from './access.ts';
import { hasStood, refuseOutsideHorizon, withMarksOf } from './mark-actions.ts';
import { deleteSlotMarks, listSlotMarks, listSlotMarksOfChange, saveSlotMarks } from './mark-queries.ts';
import type { SlotMarkRow, SlotState } from './rows.ts';

const keyOf = ({ date, slot }: Pick<SlotMarkRow, 'date' | 'slot'>) => `${date} ${slot}`;

export async function markSlots(
  ctx: Context,
  user: UserRow,
  { slots, status, note, keepsNote, undoId }: Body<typeof marks.markSlots>,
  field = 'slots',
  check?: (ctx: Context) => Promise<void>,
) {
  const { id: userId, timeZone } = user;
  const zone = ianaZone(timeZone);
  const times = [...new Map(slots.map((which) => [keyOf(which), slotOn(zone, which.date, which.slot)])).values()];
  refuseOutsideHorizon(ctx, user, times, field);
  const range = hullOf(times);
  const keys = new Set(times.map(keyOf));
  const cleared =
    status === null ? (await listSlotMarks(ctx.db, [userId], range)).filter((row) => keys.has(keyOf(row))) : [];
  const isNews = status === 'available' || (status === null && cleared.every((row) => hasStood(ctx, row)));
  await withMarksOf(ctx, userId, { range, isNews }, async (ctx) => {
    await check?.(ctx);
    const stored = new Map((await listSlotMarks(ctx.db, [userId], range)).map((row) => [keyOf(row), row]));
    const now = ctx.clock.now();
    const blank: SlotState = { status: 'none', setAt: now, timeZone, note: null, notedAt: now };
    // A status that is not changed keeps its `setAt`. With a newer one, it would hide what was booked since.
    const newStatus = status !== undefined && { status: status ?? blank.status, setAt: now, timeZone };
    const newNote = !keepsNote && { note: note || null, notedAt: now };
    const rows = times.flatMap(({ date, slot }): SlotMarkRow[] => {
      const row = stored.get(keyOf({ date, slot }));
      if (undoId && row?.undoId === undoId) return [];
      const before = row ? stateOf(row) : blank;
      if (!row && isBlank({ ...blank, ...newStatus, ...newNote })) return [];
      const undo = undoId ? { undoId, replaced: toJson(before) } : CANNOT_UNDO;
      return [{ userId, date, slot, ...before, ...newStatus, ...newNote, ...undo }];
    });
    await storeSlots(ctx, userId, rows);
  });
}

const CANNOT_UNDO = { undoId: null, replaced: null };

const stateOf = ({ status, note, setAt, notedAt, timeZone }: SlotMarkRow): SlotState => ({
  status,
  note,
  setAt,
  notedAt,
  timeZone,
});

/** Returns the slot as it now stands. After a mark is cleared, that is the status that lay under it. */
export async function markSlot(ctx: Context, user: UserRow, mark: Body<typeof marks.markSlot>): Promise<VisibleSlot> {
  const slot = slotOn(ianaZone(user.timeZone), mark.date, mark.slot);
  async function readSlot(ctx: Context): Promise<VisibleSlot> {
    const own = await accessAvailabilityOf(ctx, user, user.id, slot);
    return (await runSteps(ctx, own.slots()))[0] ?? { ...slot, status: 'unknown' };
  }
  async function check(ctx: Context): Promise<void> {
    const { mark: status, ownNote: note } = await readSlot(ctx);
    refuseIfChanged(mark.seen, { status, note });
  }
  await markSlots(ctx, user, { ...mark, slots: [mark] }, 'date', mark.seen && check);
  return readSlot(ctx);
}

/** Restores the earlier marks with their old `setAt`, so that bookings made since then still show through them. */
export function undoSlots(ctx: Context, user: UserRow, undoId: string): Promise<void> {
  return withMarksOf(ctx, user.id, { range: ownHorizon(ianaZone(user.timeZone), ctx.clock.now()) }, async (ctx) => {
    const changed = await listSlotMarksOfChange(ctx.db, { userId: user.id, undoId });
    const restored = changed.map((row) => ({ ...row, ...(row.replaced && fromJson(row.replaced)), ...CANNOT_UNDO }));
    await storeSlots(ctx, user.id, restored);
  });
}

const isBlank = ({ status, note }: SlotState) => status === 'none' && note === null;

/** A slot with neither a status nor a note has no row, unless its clearing can be undone. */
async function storeSlots({ db }: Context, userId: string, rows: SlotMarkRow[]): Promise<void> {
  const isEmpty = (row: SlotMarkRow) => isBlank(row) && row.undoId === null;
  await deleteSlotMarks(db, userId, rows.filter(isEmpty));
  await saveSlotMarks(
    db,
    rows.filter((row) => !isEmpty(row)),
  );
}
