import { freshnessOf, nextDecayOf } from '#core/availability/freshness.ts';
import { notify, withdraw } from '#server/features/notifications/actions.ts';
import type { Context } from '#server/platform/context.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import { type JobKind, scheduleJob } from '#server/platform/jobs/queue.ts';
import { findSource } from './queries.ts';
import type { SourceRow } from './rows.ts';

/**
 * Tells the owner once when a connection goes stale. For a file, it does so at 30 and 60 days of age, or at once if the
 * rules of the owner's zone change.
 */
export const sourceReminderJob: JobKind = {
  name: 'remind of calendar',
  lane: 'timed',
  ownerOf: async ({ db }, id) => ({ userId: (await findSource(db, { id }))?.userId }),
  run: (ctx, id) =>
    inTransaction(ctx, [], async (ctx) => {
      const source = await findSource(ctx.db, { id });
      const freshness = source && freshnessOf(source, ctx.clock.now());
      if (!source || freshness === 'fresh') return;
      const ofFile = source.problem === 'zone_rules_changed' ? 'calendar_shifted' : 'calendar_aging';
      const kind = source.kind === 'file' ? ofFile : 'calendar_broken';
      await notify(ctx, [source.userId], { kind, topic: id, detail: source.name, path: '/calendar' });
      if (freshness === 'aging') await planReminder(ctx, source);
    }),
};

function planReminder(ctx: Context, source: SourceRow): Promise<void> {
  const now = ctx.clock.now();
  return scheduleJob(
    ctx,
    sourceReminderJob.name,
    source.id,
    (source.state === 'ok' && nextDecayOf(source, now)) || now,
  );
}

/** Must be called whenever a source's state is saved. Each successful sync postpones the reminder. */
export async function watchSource(ctx: Context, source: SourceRow, previous?: SourceRow): Promise<void> {
  if (source.state === previous?.state && source.confirmedAt === previous.confirmedAt) return;
  const hasJustBroken = source.state === 'reconnect' && previous?.state !== 'reconnect';
  if (source.state === 'ok') await withdraw(ctx, { topic: source.id });
  if (source.state === 'ok' || hasJustBroken) await planReminder(ctx, source);
}
