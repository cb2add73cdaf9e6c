import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { formatUtc } from '#core/icalendar/write/lines.ts';
import { HOUR } from '#core/time/instant.ts';
import type { Context } from '#server/platform/context.ts';
import { openStorage } from '#server/platform/db/open.ts';
import { type JobKind, RetryLater, scheduleJob } from '#server/platform/jobs/queue.ts';
import { hasAccounts } from './tables.ts';
import { writeBackup } from './write.ts';

/** Rotation deletes only the files whose names match these patterns. */
const SCHEDULED_NAME = /^bientot-\d{8}T\d{6}Z\.backup$/;
const DRAFT_NAME = /^bientot-\d{8}T\d{6}Z\.backup\.partial$/;

async function backUpAndRotate(ctx: Context, { folder, keep }: { folder: string; keep: number }): Promise<void> {
  const path = join(folder, `bientot-${formatUtc(ctx.clock.now())}.backup`);
  // The backup opens its own connection. Using the server's only SQLite connection would make every request wait.
  const storage = await openStorage(ctx.config, ctx.log);
  await writeBackup({ ...ctx, ...storage }, path).finally(() => storage.db.destroy());
  const names = (await readdir(folder)).sort();
  const whole = names.filter((name) => SCHEDULED_NAME.test(name));
  const leftByCrashes = names.filter((name) => DRAFT_NAME.test(name));
  for (const name of [...whole.slice(0, -keep), ...leftByCrashes]) await rm(join(folder, name));
}

export const backupJob: JobKind = {
  name: 'back up',
  lane: 'upkeep',
  isRoutine: true,
  async run(ctx, subject) {
    const { backups } = ctx.config;
    if (!backups) return;
    if (!(await ctx.engine.share(ctx.db))) throw new RetryLater('the disk is full');
    const startedAt = ctx.clock.now();
    await mkdir(backups.folder, { recursive: true, mode: 0o700 });
    // An empty database is not backed up. If the data was lost, rotation would delete the good copies.
    if (!(await hasAccounts(ctx.db))) return scheduleJob(ctx, backupJob.name, subject, startedAt + HOUR);
    await backUpAndRotate(ctx, backups);
    await scheduleJob(ctx, backupJob.name, subject, startedAt + backups.everyHours * HOUR);
  },
};
