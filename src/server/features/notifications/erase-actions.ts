import type { Context } from '#server/platform/context.ts';
import { repeatStep } from '#server/platform/db/steps.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { publish } from '#server/platform/realtime/emit.ts';
import { RULES } from './kinds.ts';
import { deleteNotification, listMatching, listSomeCausedBy, saveNotifications, setKind } from './queries.ts';

const ROWS_PER_STEP = 50;

/** Once it has lost its name, `plan_cancelled` says that the host has left. That is only true of `hostedIds`. */
export async function rewordCancellations(ctx: Context, actorId: string, hostedIds: string[]): Promise<void> {
  const match = { actorId, kind: 'plan_cancelled' } as const;
  const topics = new Set(
    (await listMatching(ctx.db, match)).flatMap(({ userId, topic }) => (userId === actorId ? [] : topic)),
  );
  const topic = [...topics].filter((id) => !hostedIds.includes(id));
  if (topic.length > 0) await setKind(ctx.db, { ...match, topic }, 'plan_called_off');
}

/** Deletes the news that this person caused. News that others still need, such as a cancellation, only loses their name. */
export function eraseFromNews(ctx: Context, user: UserRow): Promise<void> {
  return repeatStep(ctx, async (ctx) => {
    const rows = await listSomeCausedBy(ctx.db, user.id, ROWS_PER_STEP);
    const ofOthers = rows.filter(({ userId }) => userId !== user.id);
    const nameless = ofOthers.flatMap((row) => (RULES[row.kind].outlivesActor ? { ...row, actorId: row.userId } : []));
    await saveNotifications(ctx.db, nameless);
    for (const row of rows) await deleteNotification(ctx.db, row);
    publish(ctx, new Set(ofOthers.map(({ userId }) => userId)), 'notifications');
    return rows.length > 0;
  });
}
