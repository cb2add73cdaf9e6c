import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import type { Context } from '#server/platform/context.ts';
import { SyncFailure } from '../sync-failure.ts';
import type { ReadOutcome, ReadTask, WorkerReading } from './task.ts';

/** One worker runs at a time, to leave a core for requests and to bound memory. The reader's limits bound its time. */
const inTurn = pLimit(1);

/** Reduces a calendar to busy time off the main thread. The bytes are transferred, so the caller loses them. */
export function readInWorker(ctx: Context, task: ReadTask): Promise<WorkerReading> {
  return inTurn(async () => {
    ctx.stopping.throwIfAborted();
    const script = join(ctx.workerFolder, 'calendar-worker.js');
    const worker = new Worker(script, { workerData: task, transferList: [task.bytes.buffer] });
    try {
      const [outcome] = (await once(worker, 'message', { signal: ctx.stopping })) as [ReadOutcome];
      if ('problem' in outcome) throw new SyncFailure(outcome.problem);
      return outcome.reading;
    } finally {
      await worker.terminate();
    }
  });
}
