import { hostname } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { HEARTBEAT_INTERVAL } from '#contract/socket.ts';
import { SECOND } from '#core/time/instant.ts';
import { codeOf } from '#server/platform/cause.ts';
import type { Context } from '#server/platform/context.ts';
import { inBatches } from '#server/platform/db/batches.ts';
import { toFlag } from '#server/platform/db/flag.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import { keyCheckOf } from '#server/platform/vault.ts';
import { changeSockets } from './actions.ts';
import { deleteDeadNodes, listLiveNodes, listSocketsOf, listSocketsOfDeadNodes, renewLease } from './queries.ts';
import type { NodeRow, SocketRow } from './rows.ts';

/** A lease is long enough for a node to miss one heartbeat. */
const LEASE = 2.4 * HEARTBEAT_INTERVAL;

const describeSelf = ({ config, vault }: Context) => ({
  hostname: hostname(),
  pid: process.pid,
  hasBus: toFlag(config.redisUrl !== undefined),
  keyCheck: keyCheckOf(vault),
});

/** Renews this node's lease and deletes expired nodes. Returns false if this node is new, or had been deleted as expired. */
export function keepAlive(ctx: Context, nodeId: string, lease = LEASE): Promise<boolean> {
  return inTransaction(ctx, 'presence', async (ctx) => {
    const now = ctx.clock.now();
    const wasAlive = await renewLease(ctx.db, { ...describeSelf(ctx), id: nodeId, aliveUntil: now + lease });
    await forgetSockets(ctx, await listSocketsOfDeadNodes(ctx.db, now));
    await deleteDeadNodes(ctx.db, now);
    return wasAlive;
  });
}

function conflictWith(ctx: Context, other: NodeRow): string | undefined {
  const self = describeSelf(ctx);
  if (!self.hasBus || !other.hasBus)
    return 'Several nodes all need REDIS_URL, or their users would not hear each other';
  return self.keyCheck === other.keyCheck
    ? undefined
    : "Several nodes need the same SECRET_KEY, or they could not read each other's secrets";
}

function isRunningHere({ pid }: NodeRow): boolean {
  try {
    // In a container, the node that crashed had the same process id as this one.
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/**
 * Takes a lease, unless a running node can't work with this one. A lease outlives a crash, so a node on another machine
 * counts as running only once it is seen to renew its own.
 */
export async function joinCluster(ctx: Context, nodeId: string): Promise<void> {
  for (let doubted: NodeRow[] = []; ; await sleep(SECOND)) {
    const earlier = doubted;
    doubted = await inTransaction(ctx, 'presence', async (ctx) => {
      const rivals = (await listLiveNodes(ctx.db, ctx.clock.now())).filter((node) => conflictWith(ctx, node));
      const hasRenewed = ({ id, aliveUntil }: NodeRow) =>
        earlier.some((seen) => seen.id === id && seen.aliveUntil < aliveUntil);
      const running = rivals.find((node) => (node.hostname === hostname() ? isRunningHere(node) : hasRenewed(node)));
      if (running)
        throw new Error(
          `another node is using this database (process ${running.pid} on ${running.hostname}). ${conflictWith(ctx, running)}`,
        );
      const elsewhere = rivals.filter((node) => node.hostname !== hostname());
      if (elsewhere.length === 0) await keepAlive(ctx, nodeId);
      return elsewhere;
    });
    if (doubted.length === 0) return;
    if (earlier.length === 0) ctx.log.warn('waiting up to a minute, to learn whether another node is still running');
  }
}

/** A socket that closed during a database outage has left its row behind, which would keep its owner shown as online. */
export async function forgetClosedSockets(
  ctx: Context,
  nodeId: string,
  isOpen: (socketId: string) => boolean,
): Promise<void> {
  const closed = (await listSocketsOf(ctx.db, { nodeId })).filter(({ id }) => !isOpen(id));
  await forgetSockets(ctx, closed);
}

async function forgetSockets(ctx: Context, sockets: SocketRow[]): Promise<void> {
  const changes = sockets.map((socket) => ({ ...socket, isClosed: true }));
  for (const batch of inBatches(changes)) await changeSockets(ctx, batch);
}
