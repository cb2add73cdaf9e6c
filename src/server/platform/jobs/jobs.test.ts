import { expect } from 'vitest';
import { HOUR, SECOND } from '#core/time/instant.ts';
import { test } from '#test/harness/api-test.ts';
import { inTransaction } from '../db/transaction.ts';
import { claimJob, LEASE_TIME } from './leases.ts';
import { scheduleJob } from './queue.ts';
import { startJobs } from './runner.ts';

function runnerOf({ ctx }, run) {
  return startJobs(ctx, [{ name: 'chore', lane: 'timed', run: async (_, subject) => run(subject) }], HOUR);
}

test('each job runs once, however many runners look for it', async ({ app }) => {
  const subjects = Array.from({ length: 30 }, (_, index) => `${index}`);
  for (const subject of subjects) await scheduleJob(app.ctx, 'chore', subject, 0);
  const done = [];
  await Promise.all([1, 2, 3].map(() => runnerOf(app, (subject) => done.push(subject)).drain()));
  expect(done.sort()).toEqual(subjects.sort());
});

test('a job goes with the transaction that caused it', async ({ app }) => {
  const failing = inTransaction(app.ctx, 'test', async (ctx) => {
    await scheduleJob(ctx, 'chore', 'undone', 0);
    throw new Error('no');
  });
  await expect(failing).rejects.toThrow('no');
  expect(await claimJob(app.ctx, { kind: 'chore', subject: 'undone' })).toBeUndefined();
});

test('a failing job is retried after a wait that doubles', async ({ app }) => {
  let tries = 0;
  const runner = runnerOf(app, () => Promise.reject(new Error(`try ${++tries}`)));
  await scheduleJob(app.ctx, 'chore', 'hard', 0);
  for (const [seconds, expected] of [
    [0, 1],
    [7, 1],
    [6, 2],
    [15, 2],
    [10, 3],
  ]) {
    app.clock.advance(seconds * SECOND);
    await runner.drain();
    expect(tries).toBe(expected);
  }
});

test('the job of a process that died passes on when its lease ends', async ({ app }) => {
  const done = [];
  const runner = runnerOf(app, (subject) => done.push(subject));
  await scheduleJob(app.ctx, 'chore', 'orphan', 0);
  await claimJob(app.ctx, { kind: 'chore', subject: 'orphan' });
  await runner.drain();
  expect(done).toEqual([]);
  app.clock.advance(LEASE_TIME);
  await runner.drain();
  expect(done).toEqual(['orphan']);
});
