import { expect } from 'vitest';
import { test } from '#test/harness/api-test.ts';
import { scheduleJob } from '../jobs/queue.ts';
import { keyRangesOf } from './key-ranges.ts';

test.for([true, false])('each row is in one range, when rows are deleted on the way: %s', async (deletes, { app }) => {
  const { ctx } = app;
  await ctx.db.deleteFrom('jobs').execute();
  for (const kind of ['a', 'b']) await scheduleJob(ctx, kind, [...'12345'], 0);
  const seen = [];
  for await (const range of keyRangesOf(ctx, 'jobs', ['kind', 'subject'], 4)) {
    const rows = await ctx.db.selectFrom('jobs').selectAll().where(range).execute();
    seen.push(
      rows
        .map(({ kind, subject }) => kind + subject)
        .sort()
        .join(' '),
    );
    if (deletes) await ctx.db.deleteFrom('jobs').where(range).execute();
  }
  expect(seen).toEqual(['a1 a2 a3 a4', 'a5 b1 b2 b3', 'b4 b5']);
});
