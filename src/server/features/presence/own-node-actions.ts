import { randomUUID } from 'node:crypto';
import type { Context } from '#server/platform/context.ts';
import { inBatches } from '#server/platform/db/batches.ts';
import { keepTrying, writeIfRoom } from '#server/platform/db/full-disk.ts';
import { changeSockets, type SocketChange } from './actions.ts';
import { forgetClosedSockets, joinCluster, keepAlive } from './node-actions.ts';
import type { SocketRow } from './rows.ts';

export type OwnNode = Awaited<ReturnType<typeof startOwnNode>>;

/**
 * Keeps the rows of this node and its sockets. Sockets must go on working when the disk is full, so the rows are also
 * kept in memory. After a write has failed for lack of room, they are all written again as soon as that works.
 */
export async function startOwnNode(ctx: Context) {
  const id = randomUUID();
  const open = new Map<string, SocketRow>();
  let isBehind = false;

  const forgetClosed = () => forgetClosedSockets(ctx, id, (socketId) => open.has(socketId));

  /** While this node is behind, it writes nothing else: its own row, to which sockets refer, may be missing. */
  async function write(work: () => Promise<unknown>): Promise<void> {
    if (isBehind || (await writeIfRoom(work())) || isBehind) return;
    isBehind = true;
    ctx.log.warn('the disk is full, so who is online is not recorded until there is room');
    void keepTrying(ctx, async () => {
      if (!(await writeIfRoom(keepAlive(ctx, id)))) return false;
      isBehind = false;
      for (const socketIds of inBatches([...open.keys()]))
        await write(() =>
          changeSockets(
            ctx,
            socketIds.flatMap((socketId) => open.get(socketId) ?? []),
          ),
        );
      await write(forgetClosed);
      return true;
    });
  }

  await write(() => joinCluster(ctx, id));
  return {
    id,
    record(changes: SocketChange[]): Promise<void> {
      for (const change of changes) {
        if (change.isClosed) open.delete(change.id);
        else open.set(change.id, change);
      }
      return write(() => changeSockets(ctx, changes));
    },

    /** Renews the lease. Gives false if another node took this one for dead, and deleted its sockets' rows. */
    async renew(): Promise<boolean> {
      let wasAlive = true;
      await write(async () => {
        wasAlive = await keepAlive(ctx, id);
        await forgetClosed();
      });
      return wasAlive;
    },

    leave: () => write(() => keepAlive(ctx, id, 0)),
  };
}
