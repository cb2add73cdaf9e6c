import { withdraw } from '#server/features/notifications/actions.ts';
import type { Context } from '#server/platform/context.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { cancelJob } from '#server/platform/jobs/queue.ts';
import { accessSources, type OwnSource } from './access.ts';
import { unsealConnection } from './connection.ts';
import { revokeAccess } from './providers/google/oauth.ts';
import { deleteSource, isAccountConnected } from './queries.ts';
import { sourceReminderJob } from './reminders.ts';
import type { SourceRow } from './rows.ts';
import { withCalendarsOf } from './store.ts';
import { syncJob } from './sync-actions.ts';
import { asSyncFailure } from './sync-failure.ts';

export async function removeSource(ctx: Context, source: OwnSource): Promise<void> {
  await withCalendarsOf(ctx, source.userId, async (ctx) => {
    await deleteSource(ctx.db, source.id);
    await cancelJob(ctx, syncJob.name, source.id);
    await cancelJob(ctx, sourceReminderJob.name, source.id);
    await withdraw(ctx, { topic: source.id });
  });
  if (source.kind === 'google') await tellGoogle(ctx, source);
}

/** Tried once: a retry would mean keeping the token, and erasing it matters more. */
async function tellGoogle(ctx: Context, source: SourceRow): Promise<void> {
  // Revoking would also cut off someone else who connected the same Google account.
  if (await isAccountConnected(ctx.db, source)) return;
  try {
    const connection = unsealConnection(ctx, source);
    if (connection.kind === 'google') await revokeAccess(ctx, connection.secret);
  } catch (error) {
    if (!asSyncFailure(error)) throw error;
    ctx.log.warn({ sourceId: source.id }, 'Google could not be told of a disconnection');
  }
}

export async function disconnectAll(ctx: Context, user: UserRow): Promise<void> {
  for (const source of await accessSources(ctx, user)) await removeSource(ctx, source);
}
