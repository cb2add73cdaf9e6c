import type { ContactRow, NoticeRow } from '#server/features/plans/guests/hearing/rows.ts';
import { listBy, updateBy, upsertInto } from '#server/platform/db/by-key.ts';
import type { Database } from '#server/platform/db/engine.ts';

export const listReminders = listBy('answerReminders', 'planId');
export const saveReminders = upsertInto('answerReminders', ['participantId']);
const updateReminder = updateBy('answerReminders', 'participantId');

/** Call this once a notice has left for a guest. */
export async function noteReminded(db: Database, { participantId }: ContactRow, { kind }: NoticeRow): Promise<void> {
  if (participantId && kind === 'answer_reminder') await updateReminder(db, { participantId }, { outcome: 'told' });
}
