import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { SECOND } from '#core/time/instant.ts';
import type { Context } from '../context.ts';
import { ApiError } from '../http/api-error.ts';

export type Shape = 'photo' | 'portrait';

interface Encoded {
  bytes: Buffer;
  size: number;
  width: number;
  height: number;
}

export type Outcome = Encoded | { refusal: 'bad_image' | 'too_many_pixels' | 'image_too_heavy'; limit?: number };

/** The heaviest image that we accept takes a few seconds. Everyone's uploads wait behind it. */
const TIME_LIMIT = 30 * SECOND;

/**
 * Keeps only the pixels, turned upright. The place, the date and anything else hidden in the file are dropped.
 *
 * A short-lived process does the work. Inside the server, the allocator would keep the memory of the largest image for
 * each thread that ever decoded one. The router handles one upload at a time, so there is one such process at most.
 */
export async function reencode(ctx: Context, upload: Buffer, shape: Shape): Promise<Encoded> {
  const encoder = fork(join(ctx.workerFolder, 'image-encoder.js'), [shape], {
    execArgv: [],
    serialization: 'advanced',
    stdio: ['pipe', 'ignore', 'inherit', 'ipc'],
    timeout: TIME_LIMIT,
    killSignal: 'SIGKILL',
  });
  let outcome: Outcome | undefined;
  encoder.on('message', (message: Outcome) => {
    outcome = message;
  });
  // If the process dies before it has read everything, its exit says more than the broken pipe does.
  encoder.stdin?.on('error', () => {}).end(upload);
  const [status, signal] = await once(encoder, 'close');
  if (!outcome && !signal) throw new Error(`the image encoder failed with status ${status}`);
  if (!outcome) ctx.log.warn({ signal }, 'the image encoder was ended before it had finished');
  // A signal that stops the server reaches this process too. The image is then not at fault, and can be sent again.
  if (!outcome) throw new ApiError(['SIGINT', 'SIGTERM', 'SIGHUP'].includes(signal) ? 'not_ready' : 'bad_image');
  if ('refusal' in outcome) throw new ApiError(outcome.refusal, { limit: outcome.limit });
  return outcome;
}
