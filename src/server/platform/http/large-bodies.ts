import { randomUUID } from 'node:crypto';
import { type FileHandle, open, unlink } from 'node:fs/promises';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { errorCodes, type FastifyInstance, type FastifyRequest } from 'fastify';
import { SECOND } from '#core/time/instant.ts';
import { codeOf } from '../cause.ts';
import { giveWay } from '../fairness/give-way.ts';
import { createTurns } from '../fairness/turns.ts';
import { ApiError } from './api-error.ts';
import { accountOrAddressOf } from './rate-limits.ts';

/** Routes in this scope leave their body unread, so that it takes no memory while its request waits or is refused. */
export function leavingBodiesUnread(scope: FastifyInstance): FastifyInstance {
  scope.removeAllContentTypeParsers();
  scope.addContentTypeParser('*', async (request: FastifyRequest) => {
    refuseIfTooLarge(request, Number(request.headers['content-length']));
  });
  scope.addHook('onError', async (request) => void discardRest(request).catch(() => {}));
  return scope;
}

/**
 * The rest of a refused body is read and dropped, because many clients read no reply until they have sent it all. Node
 * would do this by itself, but at full speed, which holds up other requests.
 */
async function discardRest({ raw }: FastifyRequest): Promise<void> {
  for await (const _ of raw) {
    await nextTurn();
    await giveWay();
  }
}

function refuseIfTooLarge(request: FastifyRequest, size: number): void {
  if (size > request.routeOptions.bodyLimit) throw new errorCodes.FST_ERR_CTP_BODY_TOO_LARGE();
}

/**
 * Only one of these bodies is in memory at a time, and accounts take turns. A body first goes to a file in `folder`, so that
 * a sender on a slow line never holds that turn.
 */
export function createLargeBodies(folder: string) {
  const turns = createTurns({ capacity: 1 });

  return async function withBody<T>(request: FastifyRequest, work: (bytes: Buffer) => Promise<T>): Promise<T> {
    const file = await openNamelessFile(folder).catch(explain);
    try {
      const size = await receive(request, file).catch(explain);
      return await turns.run(accountOrAddressOf(request), async () => {
        // Nobody would read the reply of a sender who hung up while they waited.
        if (request.socket.destroyed) throw new ApiError('malformed_request');
        const { buffer } = await file.read({ buffer: Buffer.alloc(size), position: 0 });
        await giveWay();
        return work(buffer);
      });
    } finally {
      await file.close();
    }
  };
}

/** The system erases a file with no name once it is closed, even after a crash. A photo in it may still say where it was taken. */
async function openNamelessFile(folder: string): Promise<FileHandle> {
  const path = join(folder, `upload-${randomUUID()}`);
  const file = await open(path, 'wx+', 0o600);
  await unlink(path);
  return file;
}

/** A sender who is silent for this long is cut off. A phone that has lost its line would otherwise block its own retries. */
const SILENCE_LIMIT = 30 * SECOND;

async function receive(request: FastifyRequest, file: FileHandle): Promise<number> {
  request.socket.setTimeout(SILENCE_LIMIT);
  let size = 0;
  for await (const chunk of request.raw.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    refuseIfTooLarge(request, size);
    await file.writeFile(chunk);
  }
  request.socket.setTimeout(0);
  return size;
}

function explain(error: unknown): never {
  if (codeOf(error) === 'ENOSPC' || codeOf(error) === 'EDQUOT') throw new ApiError('storage_full');
  throw codeOf(error) === 'ECONNRESET' ? new ApiError('malformed_request') : error;
}
