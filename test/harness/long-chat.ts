import { randomUUID } from 'node:crypto';
import { insertInto } from '#server/platform/db/by-key.ts';

const BLANK = { photo: null, replyTo: null, eventId: null, notice: null, editedAt: null, isDeleted: 0 };

/** Writes more messages than a test could send. `detailsOf(seq)` gives each one's sender, and any other column. */
export async function fillChat({ ctx: { db, clock } }, id, length, detailsOf) {
  const head = await db.selectFrom('conversations').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
  const rows = Array.from({ length }, (_, index) => {
    const place = { conversationId: id, seq: head.seq + index + 1, rev: head.rev + index + 1 };
    const { content = `Message ${place.seq}`, ...details } = detailsOf(place.seq);
    const text = { content, searchKey: content.toLowerCase() };
    return { ...BLANK, ...place, ...text, clientId: randomUUID(), createdAt: clock.now(), ...details };
  });
  await insertInto('messages')(db, rows);
  const moved = { seq: head.seq + length, rev: head.rev + length, activeAt: clock.now() };
  await db.updateTable('conversations').set(moved).where('id', '=', id).execute();
}
