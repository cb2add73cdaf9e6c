import { EventEmitter, once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { expect, vi } from 'vitest';
import { HOUR, SECOND } from '#core/time/instant.ts';
import { test } from '#test/harness/api-test.ts';
import { inTransaction } from '../db/transaction.ts';
import { LANE_WIDTHS } from './lanes.ts';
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

test('more jobs than one query lists all run, and the thread is given up between them', async ({ app }) => {
  const subjects = Array.from({ length: 600 }, (_, index) => `${index}`);
  await scheduleJob(app.ctx, 'chore', subjects, 0);
  const done = new Set();
  const draining = runnerOf(app, (subject) => done.add(subject)).drain();
  await setImmediate();
  expect(done.size).toBeLessThan(300);
  await draining;
  expect(done.size).toBe(600);
});

test('jobs that hang hold up neither another lane nor another account', async ({ app }) => {
  const gate = new EventEmitter();
  const opened = once(gate, 'open');
  const done = [];
  const run = async (_, subject) => (subject.startsWith('slow') ? opened : done.push(subject));
  const ownerOf = async (_, subject) => ({ userId: subject.split(' ')[0] });
  const kinds = Object.keys(LANE_WIDTHS).map((lane) => ({ name: lane, lane, ownerOf, run }));
  const slow = Array.from({ length: 300 }, (_, index) => `slow ${index}`);
  for (const { name } of kinds) {
    await scheduleJob(app.ctx, name, slow.slice(0, LANE_WIDTHS[name] + 1), 0);
    await scheduleJob(app.ctx, name, `ana ${name}`, 1);
  }
  const draining = startJobs(app.ctx, kinds, HOUR).drain();
  await vi.waitFor(() => expect(done).toHaveLength(kinds.length), 30_000).finally(() => gate.emit('open'));
  await draining;
});

test('a job that is scheduled again while it runs does not run beside itself', async ({ app }) => {
  const events = [];
  const runner = runnerOf(app, async () => {
    if (events.push('start') === 1) {
      await scheduleJob(app.ctx, 'chore', 'again', 0);
      await scheduleJob(app.ctx, 'chore', 'later', 1);
      void runner.drain();
      await vi.waitFor(() => expect(events).toContain('end'), 30_000);
      events.push('first ends');
    } else events.push('end');
  });
  await scheduleJob(app.ctx, 'chore', 'again', 0);
  await runner.drain();
  expect(events).toEqual(['start', 'start', 'end', 'first ends', 'start', 'end']);
});
