import type { OwnerSlot } from '../../../../core/availability/day-view.ts';
import type { Slot } from '../../../../core/availability/slots.ts';
import { formatInstant } from '../../../../core/time/instant.ts';
import { send } from '../../../lib/api/client.ts';

/** Gives slots the marks and notes that they had, with their times, so that later bookings show through as they did. */
export async function restoreSlots(changed: Slot[], before: readonly OwnerSlot[]): Promise<void> {
  const formerAt = new Map(before.map((slot) => [slot.start, slot]));
  const alike = new Map<string, { former?: OwnerSlot; slots: Pick<Slot, 'date' | 'slot'>[] }>();
  for (const { date, slot, start } of changed) {
    const former = formerAt.get(start);
    const key = JSON.stringify([former?.mark, former?.markedAt, former?.ownNote]);
    const group = alike.get(key) ?? { former, slots: [] };
    group.slots.push({ date, slot });
    alike.set(key, group);
  }
  for (const { former: { mark = null, markedAt, ownNote } = {}, slots } of alike.values()) {
    const body = { slots, status: mark, note: ownNote, markedAt: markedAt ? formatInstant(markedAt) : undefined };
    await send('PUT /api/availability/slots/many', { body });
    // Clearing many slots also clears their notes, so one that stood alone is written again.
    if (!mark && ownNote) await send('PUT /api/availability/slots/many', { body: { slots, note: ownNote } });
  }
}
